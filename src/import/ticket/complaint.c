/* What the player expected: names after "I wanted", and those that they say are not there. */
#include "import/ticket/parts.h"

#include "base/text/text.h"

#include <stdlib.h>

enum { MOST_CONDITIONS = 6, NEGATION_REACH = 4 /* words */, LONGEST_SERIES = 12 /* tokens */ };

/* The roles that are keys of a condition, under their own names. */
static const Kinds ASKABLE = KIND(ROLE_TERRAIN) | KIND(ROLE_BIOME) | KIND(ROLE_CONTROLLER) |
                             KIND(ROLE_WEATHER) | KIND(ROLE_SEASON) | KIND(ROLE_LIGHTING) |
                             KIND(ROLE_SKY) | KIND(ROLE_FEATURE) | KIND(ROLE_STRUCTURE);
/* "No rain" may be a wish as well as a complaint, but "no villages" is not. */
static const Kinds MISSABLE = KIND(ROLE_BIOME) | KIND(ROLE_FEATURE) | KIND(ROLE_STRUCTURE);

/* Whether it continues "villages, caves or ravines". */
static bool is_series(const Catalog *catalog, const Token *token, Role role)
{
    return token->kind == TOKEN_SEPARATOR || token->word == WORD_OR ||
           (token->kind == TOKEN_NAME &&
            ROLES[token_role(catalog, token)].stage == ROLES[role].stage);
}

/* "I cannot find any villages" */
static bool is_denied_before(const Catalog *catalog, const Token *sentence, const Token *name)
{
    const Token *at = name;
    while (at > sentence && name - at < LONGEST_SERIES &&
           is_series(catalog, at - 1, token_role(catalog, name)))
        at--;
    for (int32_t reach = at->kind == TOKEN_NAME ? NEGATION_REACH : 0; reach > 0 && at-- > sentence;
         reach--)
        if (at->word == WORD_NEGATION || (at->kind != TOKEN_WORD && at->kind != TOKEN_NUMBER) ||
            at->word == WORD_ABOUT || at->word == WORD_WROTE || at->word == WORD_TURN ||
            at->word == WORD_LEAD)
            return at->word == WORD_NEGATION;
    return false;
}

/* "The villages are missing", but not "the desert has no villages". */
static bool is_denied_after(const Catalog *catalog, const Token *name)
{
    const Token *at = name + 1;
    while (at - name < LONGEST_SERIES && is_series(catalog, at, token_role(catalog, name)))
        at++;
    if (at[-1].kind != TOKEN_NAME)
        return false;
    while (at - name < LONGEST_SERIES && at->kind == TOKEN_WORD &&
           (at->word == WORD_VERB || at->word <= WORD_LABEL || at->word == WORD_LEAD))
        at++;
    return at->word == WORD_NEGATION && at[1].kind != TOKEN_NAME;
}

void parts_hear_complaint(Parts *parts, const Token *sentence, const Item *item, WordClass cue)
{
    const Catalog *catalog = parts->catalog;
    for (const Token *name = item->core; name < item->end && cue < WORD_ASIDE; name++) {
        const Kinds role = KIND(token_role(catalog, name));
        if (!(role & ASKABLE) || name->misspelled || parts->expected.count == MOST_CONDITIONS ||
            !(name->firm || (role & (MISSABLE | KIND(ROLE_WEATHER)))))
            continue;
        const bool denied = is_denied_before(catalog, sentence, name);
        const bool wanted = cue == WORD_WANTED;
        if (!wanted && !((role & MISSABLE) && (denied || is_denied_after(catalog, name))))
            continue;
        const Page *page = &catalog->pages[name->term->meaning.page];
        char *condition = TEXT_JOIN(NULL, ROLES[page->role].name, wanted && denied ? "!=" : "=",
                                    page->built_in ? text_last_part(page->id) : page->value_name);
        if (strings_find(&parts->expected, condition) == NONE)
            strings_add(&parts->expected, condition);
        free(condition);
    }
}

void parts_mention(Parts *parts, const Token *first, const Token *end, Mention how)
{
    for (const Token *name = first; name < end; name++) {
        const bool sure = name->firm || name[1].word == WORD_PAGE ||
                          (how == MENTION_WRITTEN && !name->misspelled);
        if (sure && token_role(parts->catalog, name) != ROLE_UNKNOWN &&
            parts->mentions[name->term->meaning.page] < how)
            parts->mentions[name->term->meaning.page] = how;
    }
}
