#include "import/text/patterns.h"

#include "base/io/json.h"
#include "base/text/text.h"

#include <glib.h>
#include <string.h>

enum { CLUES_KEPT = 8, WORTH_COMPILING = 8192 /* bytes of text */ };

static const char *const CLUE_NAMES[CLUE_COUNT] = {
    "name",  "seed", "version",  "loose version", "mods",
    "score", "wish", "question", "lone panel",    "attachment"};

/* One pattern's pass over the text. */
typedef struct Sweep {
    const char *becomes; /* with references to groups, as `keeps` is */
    const char *keeps;
    StringList *clues; /* where that goes, or NULL */
    int32_t matches;
    int32_t first; /* the offset of the first */
} Sweep;

static gboolean replace(const GMatchInfo *match, GString *out, gpointer context)
{
    Sweep *sweep = context;
    int start = 0;
    int end = 0;
    g_match_info_fetch_pos(match, 0, &start, &end);
    sweep->first = sweep->matches++ ? sweep->first : start;
    if (sweep->clues && sweep->clues->count < CLUES_KEPT) {
        char *clue = g_match_info_expand_references(match, sweep->keeps, NULL);
        if (strings_find(sweep->clues, clue) == NONE)
            strings_add(sweep->clues, clue);
        g_free(clue);
    }
    const size_t before = out->len;
    char *expanded = strchr(sweep->becomes, '\\')
                         ? g_match_info_expand_references(match, sweep->becomes, NULL)
                         : NULL;
    g_string_append(out, expanded ? expanded : sweep->becomes);
    g_free(expanded);
    const char *text = g_match_info_get_string(match);
    const int32_t kept = text_count_lines(out->str + before, out->str + out->len);
    for (int32_t lines = text_count_lines(text + start, text + end); lines > kept; lines--)
        g_string_append_c(out, '\n');
    return FALSE;
}

/* Adds the name as one more alternative, however it is spaced: "Serene Seasons" for an ID. */
static void add_mod(GString *pattern, Table *added, const char *name)
{
    if ((*table_slot(added, name))++ != NONE)
        return;
    g_string_append(pattern, pattern->len > 0 ? "|" : "");
    for (const char *letter = name; *letter; letter++)
        if (g_ascii_isalnum(*letter))
            g_string_append_printf(pattern, "%s%c", letter > name ? "[ _'-]{0,2}" : "", *letter);
}

/* What stands for "%MOD%" in a pattern: the mods that decide anything. */
static GString *mods_pattern(const Catalog *catalog)
{
    GString *pattern = g_string_new("");
    Table added = {0};
    for (PageIndex page = 0; page < catalog->page_count; page++)
        for (const char *const *mod = catalog->pages[page].required_mods; *mod; mod++)
            add_mod(pattern, &added, *mod);
    add_mod(pattern, &added, catalog->rules.completion.season_mod);
    table_free(&added);
    return pattern;
}

static char *apply(const cJSON *row, const char *mods, char *text, StringList clues[],
                   StringList *notes)
{
    Error error;
    JsonReader reader = {&error, true};
    const int32_t clue =
        text_index(json_string_or(&reader, row, "clue", ""), CLUE_NAMES, CLUE_COUNT);
    Sweep sweep = {.becomes = json_string_or(&reader, row, "becomes", ""),
                   .keeps = json_string_or(&reader, row, "keeps", "\\1"),
                   .clues = clue == NONE ? NULL : &clues[clue]};
    GString *pattern = g_string_new(json_string(&reader, row, "pattern"));
    g_string_replace(pattern, "%MOD%", mods, 0);
    const size_t length = strlen(text);
    GRegex *regex = g_regex_new(pattern->str,
                                G_REGEX_CASELESS | G_REGEX_MULTILINE | G_REGEX_NEWLINE_LF |
                                    (length > WORTH_COMPILING ? G_REGEX_OPTIMIZE : 0),
                                0, NULL);
    /* A match that outgrows the library's limits leaves the text as it was. */
    char *rest = g_regex_replace_eval(regex, text, (gssize)length, 0, 0, replace, &sweep, NULL);
    if (sweep.matches > 0 && json_flag(&reader, row, "noted"))
        strings_addf(notes, "line %d%s: left out %s",
                     1 + text_count_lines(text, text + sweep.first),
                     sweep.matches > 1 ? " and later" : "", json_string(&reader, row, "is"));
    g_regex_unref(regex);
    g_string_free(pattern, TRUE);
    g_free(rest ? text : NULL);
    return rest ? rest : text;
}

/* A pattern may name words of which it needs one: looking for those is ten times as quick. */
static bool may_match(const cJSON *row, const char *folded)
{
    const cJSON *word = NULL;
    cJSON_ArrayForEach (word, json_field(row, "needs"))
        if (strstr(folded, word->valuestring))
            return true;
    return !json_field(row, "needs");
}

char *patterns_apply(const Catalog *catalog, const char *ticket, StringList clues[CLUE_COUNT],
                     StringList *notes)
{
    Arena arena = {0};
    const cJSON *rows =
        json_parse_bundled(bundle_next("symbols/tickets/patterns.json", NULL), &arena);
    GString *mods = mods_pattern(catalog);
    char *text = g_strdup(ticket);
    char *folded = g_ascii_strdown(ticket, -1);
    const cJSON *row = NULL;
    cJSON_ArrayForEach (row, rows)
        if (may_match(row, folded))
            text = apply(row, mods->str, text, clues, notes);
    g_free(folded);
    g_string_free(mods, TRUE);
    arena_free(&arena);
    return text;
}
