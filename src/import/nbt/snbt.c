#include "import/nbt/snbt.h"

#include "base/limits.h"
#include "import/nbt/snbt_scalar.h"

#include <string.h>

static const char CUT[] = "<...>";
static const char DIGITS[] = "0123456789";
static const Span NO_KEY = {"", 0};

typedef struct SnbtReader {
    const char *next;
    int32_t depth;
    NbtListener listener;
    Arena *arena;
    Error *error;
} SnbtReader;

typedef bool (*ElementReader)(SnbtReader *reader);

/* A forum may have turned spaces into no-break ones. */
static const char *skip_spaces(const char *text)
{
    static const char NO_BREAK[] = "\u00A0";
    for (;; text++) {
        if (text[0] == NO_BREAK[0] && text[1] == NO_BREAK[1])
            text++;
        else if (*text != ' ' && (*text < '\t' || *text > '\r'))
            return text;
    }
}

static bool accept(SnbtReader *reader, const char *mark)
{
    reader->next = skip_spaces(reader->next);
    const bool found = *reader->next == *mark && strncmp(reader->next, mark, strlen(mark)) == 0;
    reader->next += found ? strlen(mark) : 0;
    return found;
}

static bool fail_expecting(const SnbtReader *reader, const char *expected)
{
    if (!*reader->next || *reader->next == '"' || *reader->next == '\'')
        return FAIL(reader->error, "the SNBT is cut short, or a quote is missing");
    return FAIL(reader->error, "the SNBT is damaged or cut short: expected %s", expected);
}

static bool tell(const SnbtReader *reader, NbtTag tag)
{
    reader->listener.hear(reader->listener.context, &tag);
    return true;
}

static Span take(SnbtReader *reader, size_t length)
{
    reader->next += length;
    return (Span){reader->next - length, length};
}

/* Reads elements and the commas between them, up to the closing mark. */
static bool read_elements(SnbtReader *reader, NbtTag opening, const char *closing,
                          ElementReader read_element)
{
    if (!nbt_depth_fits(++reader->depth, reader->error))
        return false;
    tell(reader, opening);
    for (bool separated = true; !accept(reader, closing); separated = accept(reader, ",")) {
        if (accept(reader, CUT))
            tell(reader, (NbtTag){.kind = NBT_CUT});
        else if (!separated)
            return fail_expecting(reader, *closing == '}' ? "a comma or }" : "a comma or ]");
        else if (!read_element(reader))
            return false;
    }
    reader->depth--;
    return tell(reader, (NbtTag){.kind = NBT_CLOSE});
}

static bool read_value(SnbtReader *reader, Span key);

static bool read_field(SnbtReader *reader)
{
    const size_t quoted = snbt_quoted_length(reader->next);
    const Span key = quoted ? snbt_unquote(take(reader, quoted), reader->arena)
                            : take(reader, snbt_key_length(reader->next));
    if (!quoted && key.length == 0)
        return fail_expecting(reader, "a key");
    return accept(reader, ":") ? read_value(reader, key) : fail_expecting(reader, "a colon");
}

/* Before 1.12 the game printed each entry's index. */
static const char *skip_index(const char *entry)
{
    const size_t digits = strspn(entry, DIGITS);
    return digits > 0 && entry[digits] == ':' ? entry + digits + 1 : entry;
}

static bool read_list_entry(SnbtReader *reader)
{
    reader->next = skip_index(reader->next);
    return read_value(reader, NO_KEY);
}

static bool read_component(SnbtReader *reader)
{
    const bool removed = accept(reader, "!");
    const Span id = take(reader, snbt_id_length(reader->next));
    if (id.length == 0)
        return fail_expecting(reader, "a component");
    return removed || (accept(reader, "=") ? read_value(reader, id) : fail_expecting(reader, "="));
}

/* bool(...) or uuid(...), after the parenthesis. */
static bool read_operation(SnbtReader *reader, Span name, Span key)
{
    reader->next = skip_spaces(reader->next);
    const Span argument =
        take(reader, snbt_quoted_length(reader->next) + snbt_key_length(reader->next));
    NbtTag tag = {.key = key};
    tag.kind =
        span_is(name, "bool") && snbt_integer(argument, &tag.number) ? NBT_INTEGER : NBT_OTHER;
    return accept(reader, ")") ? tell(reader, tag) : fail_expecting(reader, ")");
}

static bool read_scalar(SnbtReader *reader, Span key)
{
    NbtTag tag = {.kind = NBT_STRING, .key = key};
    const size_t quoted = snbt_quoted_length(reader->next);
    if (quoted) {
        tag.text = snbt_unquote(take(reader, quoted), reader->arena);
        return tell(reader, tag);
    }
    tag.text = take(reader, snbt_id_length(reader->next));
    if (tag.text.length == 0)
        return fail_expecting(reader, "a value");
    if (*reader->next == '(' && accept(reader, "("))
        return read_operation(reader, tag.text, key);
    if (snbt_integer(tag.text, &tag.number))
        tag.kind = NBT_INTEGER;
    return tell(reader, tag);
}

static bool read_value(SnbtReader *reader, Span key)
{
    if (accept(reader, "{"))
        return read_elements(reader, (NbtTag){.kind = NBT_COMPOUND, .key = key}, "}", read_field);
    if (!accept(reader, "["))
        return read_scalar(reader, key);
    /* An array's type. */
    if (reader->next[0] && strchr("BIL", reader->next[0]) && reader->next[1] == ';')
        reader->next += 2;
    return read_elements(reader, (NbtTag){.kind = NBT_LIST, .key = key}, "]", read_list_entry);
}

/* "mod:book[mod:writing=...]", or "mod:book{...}" as it was before 1.20.5. */
static bool read_item(SnbtReader *reader)
{
    const Span id = take(reader, snbt_id_length(reader->next));
    reader->depth++;
    tell(reader, (NbtTag){.kind = NBT_COMPOUND, .key = NO_KEY});
    tell(reader, (NbtTag){.kind = NBT_STRING, .key = span_of("id"), .text = id});
    const NbtTag components = {.kind = NBT_COMPOUND, .key = span_of("components")};
    const bool done = accept(reader, "[") ? read_elements(reader, components, "]", read_component)
                                          : read_value(reader, span_of("tag"));
    return done && tell(reader, (NbtTag){.kind = NBT_CLOSE});
}

bool snbt_read(const char **text, NbtListener listener, Arena *arena, Error *error)
{
    SnbtReader reader = {*text, 0, listener, arena, error};
    const bool done = snbt_id_length(*text) > 0 ? read_item(&reader) : read_value(&reader, NO_KEY);
    *text = reader.next;
    return done;
}

/* Whether a brace opens fields, and not a placeholder such as {some biome} or {biome: any}. */
static bool opens_compound(const char *brace)
{
    const char *key = skip_spaces(brace + 1);
    const size_t length = snbt_quoted_length(key) + snbt_key_length(key);
    const char *colon = skip_spaces(key + length);
    if (length == 0 || *colon != ':')
        return false;
    const char *value = skip_spaces(colon + 1);
    return strchr("\"'{[-", *value) || strchr(DIGITS, *value) ||
           value[snbt_id_length(value)] == ',';
}

/* Whether the first entry of a list is a compound or a quoted ID. */
static bool opens_list(const char *entry)
{
    entry = skip_index(entry);
    if (*entry == '{')
        return opens_compound(entry) || entry[1] == '}';
    const size_t length = *entry == '"' || *entry == '\'' ? snbt_id_length(entry + 1) : 0;
    return length > 0 && entry[length + 1] == *entry && memchr(entry + 1, ':', length);
}

/* Whether a bracket after a word opens components, and not a forum's tag such as [color=red]. */
static bool opens_components(const char *bracket, bool namespaced)
{
    const char *id = skip_spaces(bracket + 1);
    const size_t length = snbt_id_length(id);
    const char *sign = skip_spaces(id + length);
    if (*id == '!')
        return snbt_id_length(id + 1) > 0;
    return length > 0 && *sign == '=' &&
           (namespaced || memchr(id, ':', length) || strchr("{['", *skip_spaces(sign + 1)));
}

/* The start of the ID that ends at `end`, or `end`. */
static const char *id_before(const char *end, const char *text)
{
    const char *start = end;
    while (start > text && strchr("abcdefghijklmnopqrstuvwxyz0123456789_.-:/", start[-1]))
        start--;
    const bool whole =
        (start == text || snbt_key_length(start - 1) == 0) && start + snbt_id_length(start) == end;
    return whole ? start : end;
}

const char *snbt_find(const char *text)
{
    for (const char *mark = strpbrk(text, "{["); mark; mark = strpbrk(mark + 1, "{[")) {
        const char *id = id_before(mark, text);
        const bool namespaced = memchr(id, ':', (size_t)(mark - id)) && mark[-1] != ':';
        if (*mark == '{' ? opens_compound(mark) : id < mark && opens_components(mark, namespaced))
            return *mark == '[' || namespaced ? id : mark;
        const char *outermost = mark;
        int32_t depth = 0;
        for (const char *entry = mark; *entry == '['; entry = skip_spaces(entry + 1), depth++)
            mark = entry;
        if (depth > LIMIT_NBT_DEPTH || (depth > 0 && opens_list(skip_spaces(mark + 1))))
            return outermost;
    }
    return NULL;
}
