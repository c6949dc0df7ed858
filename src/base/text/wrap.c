#include "base/text/wrap.h"

#include "base/text/unicode.h"

#include <string.h>
#include <utf8proc.h>

size_t wrap_next_row(const char **text, int32_t width)
{
    const char *start = *text;
    const char *end = start;
    const char *last_space = NULL;
    for (int32_t used = 0; *end && *end != '\n';) {
        const char *next = end;
        const int32_t character = unicode_next(&next);
        /* A number stays with the word before it, as in "slot 4". */
        if (character == ' ' && end > start && (*next < '0' || *next > '9'))
            last_space = end;
        used +=
            character <= '~' || unicode_is_control(character) ? 1 : utf8proc_charwidth(character);
        if (used > width && end > start) {
            end = last_space ? last_space : end;
            break;
        }
        end = next;
    }
    const char *rest = *end == '\n' ? end + 1 : end + strspn(end, " ");
    *text = *rest ? rest : NULL;
    return (size_t)(end - start);
}
