/*
 * Enough of TOML to tell a key from the same words in a comment, a description or another table.
 * Entries stand under [[mods]] headers, or in braces in a list `mods = [...]`.
 */
#include "catalog/load/packs/mod_list.h"

#include "base/text/span.h"
#include "base/text/text.h"
#include "base/text/unicode.h"

#include <string.h>

enum { TOML_WORD = 'w', TOML_BASIC = '"', TOML_LITERAL = '\'', LONG_QUOTE = 3 };

typedef struct TomlToken {
    char kind; /* one of the three above, the punctuation itself, a line end, or 0 at the end */
    Span text; /* without its quotes */
} TomlToken;

typedef enum TomlSection { SECTION_TOP, SECTION_MOD, SECTION_MOD_LIST, SECTION_OTHER } TomlSection;

typedef struct ModListReader {
    const char *rest;
    TomlSection section;
    int32_t depth; /* of brackets and braces within a value */
    Mod entry;
    ModList mods;
    Arena *arena;
} ModListReader;

static TomlToken next_string(const char **rest)
{
    const char quote = **rest;
    const size_t marks = (*rest)[1] == quote && (*rest)[2] == quote ? LONG_QUOTE : 1;
    const char *start = *rest + marks;
    const char *end = start;
    while (*end && strncmp(end, *rest, marks) != 0 && (marks > 1 || *end != '\n'))
        end += quote == TOML_BASIC && *end == '\\' && end[1] ? 2 : 1;
    /* A long string may end in quotes of its own. */
    while (marks > 1 && *end && end[marks] == quote)
        end++;
    *rest = *end == quote ? end + marks : end;
    return (TomlToken){quote, {start, (size_t)(end - start)}};
}

static TomlToken next_token(const char **rest)
{
    *rest += strspn(*rest, " \t");
    if (**rest == '#')
        *rest += strcspn(*rest, "\r\n");
    const char *start = *rest;
    if (*start == TOML_BASIC || *start == TOML_LITERAL)
        return next_string(rest);
    const size_t length = strcspn(start, " \t\r\n#\"'[]{}=,");
    *rest += length > 0 ? length : *start != '\0';
    if (length > 0)
        return (TomlToken){TOML_WORD, {start, length}};
    return (TomlToken){(char)(*start == '\r' ? '\n' : *start), {start, 0}};
}

static bool is_key(TomlToken token, const char *key)
{
    return token.text.length == strlen(key) && strncmp(token.text.start, key, strlen(key)) == 0;
}

static char *value_of(TomlToken token, Arena *arena)
{
    char *text = text_slice(arena, token.text.start, token.text.length);
    char *end = text;
    for (const char *rest = text; *rest; rest++) {
        rest += token.kind == TOML_BASIC && *rest == '\\' && (rest[1] == '\\' || rest[1] == '"');
        *end++ = *rest;
    }
    *end = '\0';
    return unicode_trim(unicode_printable(arena, text));
}

static void end_entry(ModListReader *reader)
{
    Mod entry = reader->entry;
    reader->entry = (Mod){0};
    if (!entry.id || !*entry.id ||
        entry.id[strspn(entry.id, "abcdefghijklmnopqrstuvwxyz0123456789_.-")])
        return;
    /* A build that forgot to fill in its template leaves "${mod_name}". */
    if (!entry.name || !*entry.name || strstr(entry.name, "${"))
        entry.name = text_title(reader->arena, entry.id);
    ARENA_APPEND(reader->arena, &reader->mods, entry);
}

/* After its first bracket. */
static void read_header(ModListReader *reader)
{
    end_entry(reader);
    bool is_mod =
        next_token(&reader->rest).kind == '[' && is_key(next_token(&reader->rest), "mods");
    is_mod = is_mod && next_token(&reader->rest).kind == ']';
    reader->section = is_mod ? SECTION_MOD : SECTION_OTHER;
    reader->rest += strcspn(reader->rest, "\r\n");
}

static void read_value(ModListReader *reader, TomlToken key, TomlToken value)
{
    const bool in_entry = reader->section == SECTION_MOD
                              ? reader->depth == 0
                              : reader->section == SECTION_MOD_LIST && reader->depth == 2;
    const bool is_string = value.kind == TOML_BASIC || value.kind == TOML_LITERAL;
    if (in_entry && is_string && is_key(key, "modId"))
        reader->entry.id = unicode_fold(reader->arena, value_of(value, reader->arena));
    else if (in_entry && is_string && is_key(key, "displayName"))
        reader->entry.name = value_of(value, reader->arena);
    else if (reader->section == SECTION_TOP && reader->depth == 0 && value.kind == '[' &&
             is_key(key, "mods"))
        reader->section = SECTION_MOD_LIST;
}

static void close_bracket(ModListReader *reader)
{
    reader->depth -= reader->depth > 0;
    if (reader->section == SECTION_MOD_LIST && reader->depth == 1)
        end_entry(reader);
    else if (reader->section == SECTION_MOD_LIST && reader->depth == 0)
        reader->section = SECTION_TOP;
}

ModList mod_list_parse(const char *text, Arena *arena)
{
    ModListReader reader = {.rest = unicode_skip_bom(text), .arena = arena};
    TomlToken previous = {.kind = '\n'};
    TomlToken key = previous;
    for (TomlToken token = next_token(&reader.rest); token.kind; token = next_token(&reader.rest)) {
        if (previous.kind == '=')
            read_value(&reader, key, token);
        if (token.kind == '=')
            key = previous;
        else if (token.kind == '[' && reader.depth == 0 && previous.kind == '\n')
            read_header(&reader);
        else if (token.kind == '[' || token.kind == '{')
            reader.depth++;
        else if (token.kind == ']' || token.kind == '}')
            close_bracket(&reader);
        previous = token;
    }
    end_entry(&reader);
    return reader.mods;
}

char *mod_list_format(const Mod *mods, int32_t count)
{
    TextBuilder builder;
    FILE *out = text_begin(&builder);
    for (int32_t i = 0; i < count; i++) {
        const Mod *mod = &mods[i];
        fprintf(out, "[[mods]]\nmodId = \"%s\"\ndisplayName = \"", mod->id);
        for (const char *letter = mod->name; *letter; letter++)
            fprintf(out, "%s%c", *letter == '"' || *letter == '\\' ? "\\" : "", *letter);
        fputs("\"\n", out);
    }
    return text_finish(&builder);
}
