#include "age/conditions/values.h"

#include "age/conditions/page_keywords.h"
#include "age/plan/describe.h"
#include "base/bitset.h"
#include "base/text/text.h"
#include "base/text/unicode.h"
#include "catalog/lookup.h"

enum { MOST_LISTED = 24, MOST_RIVALS = 8 };

/* The rules call the suns `sun` and `dark_sun`, which read badly after "sun=". */
static const char *const SUN_WORDS[][2] = {{"sun", "normal"}, {"dark_sun", "dark"}};

static const char *const OWN_NAMESPACES[] = {"rivencraft:", "minecraft:"};

void value_finder_close(ValueFinder *finder)
{
    if (finder->vocabulary.legacy)
        vocabulary_free(&finder->vocabulary);
    legacy_free(&finder->legacy);
}

int32_t key_value_count(const Catalog *catalog, const ConditionKey *key)
{
    if (key->role != ROLE_UNKNOWN)
        return catalog_value_count(catalog, key->role);
    int32_t count = 0;
    while (key->word && key->word(count))
        count++;
    return count;
}

const char *key_value_word(const Catalog *catalog, const ConditionKey *key, int32_t value)
{
    if (key->word)
        return key->word(value);
    const char *id = catalog_value_id(catalog, key->role, value);
    for (int32_t i = 0; i < COUNT_OF(SUN_WORDS) && key->role == ROLE_CELESTIAL; i++)
        if (text_equal(id, SUN_WORDS[i][0]))
            return SUN_WORDS[i][1];
    for (int32_t i = 0; i < COUNT_OF(OWN_NAMESPACES); i++)
        if (text_starts_with(id, OWN_NAMESPACES[i]))
            return text_after_namespace(id);
    return id;
}

const char *key_value_name(const Catalog *catalog, const ConditionKey *key, int32_t value,
                           Arena *arena)
{
    if (!key->word)
        return catalog_value_name(catalog, key->role, catalog_value_id(catalog, key->role, value),
                                  arena);
    return key->kind == KEY_KIND_SET ? key->word(value) : text_title(arena, key->word(value));
}

const char *key_trait(const ConditionKey *key, const Specimen *specimen, Arena *arena)
{
    const Catalog *catalog = specimen->reading->catalog;
    if (!specimen->age && !key->of_book)
        return "";
    if (key_is_number(key))
        return text_format(arena, "%.7g", key_outcome(key, specimen));
    if (specimen->age && specimen->age->native && key->role == ROLE_BIOME)
        return text_format(arena, "all %d of the terrain's", specimen->age->biome_count);
    const int32_t count = key_value_count(catalog, key);
    uint64_t *one = ARENA_NEW(arena, uint64_t, bitset_words(count) + 1);
    const Clause clause = {key, one, bitset_words(count), .least_pages = 1};
    StringList names = {.arena = arena};
    for (int32_t value = 0; value < count; value++) {
        bitset_add(one, value);
        if (clause_holds(&clause, specimen))
            strings_add(&names,
                        key->word
                            ? key->word(value)
                            : short_value_name(catalog, key->role,
                                               catalog_value_id(catalog, key->role, value), arena));
        one[value / WORD_BITS] = 0;
    }
    return names.count > 0 ? strings_join(arena, &names, ", ") : "none";
}

static int32_t value_of_page(const Catalog *catalog, Role role, PageIndex page)
{
    return page != NONE && catalog->pages[page].role == role ? catalog->pages[page].value : NONE;
}

static int32_t find_by_id(const Catalog *catalog, Role role, const char *id, Arena *arena)
{
    int32_t value = catalog_find_value(catalog, role, id);
    for (int32_t i = 0; i < COUNT_OF(OWN_NAMESPACES) && value == NONE; i++)
        value = catalog_find_value(catalog, role, TEXT_JOIN(arena, OWN_NAMESPACES[i], id));
    /* The rules' own values have no namespace, but one may be given. */
    return value != NONE ? value : rules_find(&catalog->rules, role, text_after_namespace(id));
}

int32_t value_find_exactly(const ValueFinder *finder, const ConditionKey *key, const char *text)
{
    const Catalog *catalog = finder->legacy.catalog;
    const char *folded = unicode_fold(finder->arena, text);
    for (int32_t value = 0; key->word && key->word(value); value++)
        if (text_equal(vocabulary_key(finder->arena, text),
                       vocabulary_key(finder->arena, key->word(value))))
            return value;
    if (key->word)
        return NONE;
    for (int32_t i = 0; i < COUNT_OF(SUN_WORDS) && key->role == ROLE_CELESTIAL; i++)
        folded = text_equal(folded, SUN_WORDS[i][1]) ? SUN_WORDS[i][0] : folded;
    const int32_t value = find_by_id(catalog, key->role, folded, finder->arena);
    return value != NONE ? value : value_of_page(catalog, key->role, lookup_page(catalog, folded));
}

static const char *list_some(const StringList *names, Arena *arena)
{
    const int32_t count = MINIMUM(names->count, MOST_LISTED);
    const char *list = text_list(arena, strings_view(names), count, ", ", ", ");
    if (count == names->count)
        return list;
    return text_format(arena, "%s and %d more, which `binder pages` lists", list,
                       names->count - count);
}

/* The key whose value a page is, or NULL. */
static const ConditionKey *key_of_page(const Catalog *catalog, PageIndex page)
{
    for (int32_t i = 0; i < CONDITION_KEY_COUNT && page != NONE; i++)
        if (!CONDITION_KEYS[i].word && value_of_page(catalog, CONDITION_KEYS[i].role, page) != NONE)
            return &CONDITION_KEYS[i];
    return NULL;
}

static void list_values(const ValueFinder *finder, const ConditionKey *key, const char *text,
                        PageIndex other, Error *error)
{
    const Catalog *catalog = finder->legacy.catalog;
    StringList words = {.arena = finder->arena};
    for (int32_t value = 0; value < key_value_count(catalog, key); value++)
        strings_add(&words, key_value_word(catalog, key, value));
    const char *hint = spelling_nearest(text_after_namespace(unicode_fold(finder->arena, text)),
                                        strings_view(&words), words.count);
    const ConditionKey *other_key = key_of_page(catalog, other);
    if (other_key && other_key != key)
        hint = TEXT_JOIN(finder->arena, other_key->name, "=",
                         key_value_word(catalog, other_key, catalog->pages[other].value));
    error_set(error, "no such %s%s; the values are %s%s", key->name,
              spelling_offer(finder->arena, hint), key->may_be_none ? "none, " : "",
              list_some(&words, finder->arena));
}

/* Writes the first two of the role's values that a name fits, and returns how many it wrote. */
static int32_t find_rivals(const Catalog *catalog, Role role, const char *folded, int32_t rivals[2])
{
    int32_t count = 0;
    for (int32_t value = 0; value < catalog_value_count(catalog, role) && count < 2; value++)
        if (text_equal(text_after_namespace(catalog_value_id(catalog, role, value)), folded))
            rivals[count++] = value;
    PageIndex pages[MOST_RIVALS];
    const int32_t named = count ? 0 : lookup_candidates(catalog, folded, pages, MOST_RIVALS);
    for (int32_t i = 0; i < named && count < 2; i++) {
        rivals[count] = value_of_page(catalog, role, pages[i]);
        count += rivals[count] != NONE && (count == 0 || rivals[0] != rivals[1]);
    }
    return count;
}

/* The same for players' spellings, with the key as a last word too: "bright light", "rain". */
static int32_t find_as_typed(ValueFinder *finder, Role role, const char *text, int32_t rivals[2],
                             PageIndex *other)
{
    const Catalog *catalog = finder->legacy.catalog;
    if (!finder->vocabulary.legacy)
        vocabulary_build(&finder->vocabulary, &finder->legacy);
    const char *const tries[] = {text, TEXT_JOIN(finder->arena, text, ROLES[role].name)};
    int32_t count = 0;
    for (int32_t i = 0; i < COUNT_OF(tries) && count == 0; i++) {
        const Term *term =
            vocabulary_find(&finder->vocabulary, vocabulary_key(finder->arena, tries[i]));
        if (!term)
            continue;
        *other = term->meaning.page;
        rivals[0] = value_of_page(catalog, role, term->meaning.page);
        count = rivals[0] != NONE;
        if (term->has_rival && (count == 0 || term->vague)) {
            rivals[count] = value_of_page(catalog, role, term->rival.page);
            count += rivals[count] != NONE && (count == 0 || rivals[0] != rivals[1]);
        }
    }
    return count;
}

int32_t value_find(ValueFinder *finder, const ConditionKey *key, const char *text, Error *error)
{
    const Catalog *catalog = finder->legacy.catalog;
    int32_t rivals[2] = {value_find_exactly(finder, key, text)};
    int32_t count = rivals[0] != NONE;
    PageIndex other = NONE;
    if (count == 0 && !key->word)
        count = find_rivals(catalog, key->role, unicode_fold(finder->arena, text), rivals);
    if (count == 0 && !key->word)
        count = find_as_typed(finder, key->role, text, rivals, &other);
    if (count == 0)
        list_values(finder, key, text, other, error);
    else if (count > 1)
        error_set(error, "it fits both %s and %s", catalog_value_id(catalog, key->role, rivals[0]),
                  catalog_value_id(catalog, key->role, rivals[1]));
    return count == 1 ? rivals[0] : NONE;
}

static void hear_value(const Catalog *catalog, Role role, int32_t value,
                       const KeywordListener *listener)
{
    const PageIndex page = catalog_writer(catalog, role, value);
    if (page != NONE)
        page_keywords(catalog, page, listener);
    else
        value_keywords(catalog, role, value, listener);
}

static void note_set(void *context, KeywordDomain domain, const char *word, int32_t length)
{
    /* Every value of a key has the same role. */
    if (domain != BY_ROLE)
        strings_addf(context, "[%s:%.*s]", KEYWORD_DOMAIN_NAMES[domain], length, word);
}

void key_list_sets(const Catalog *catalog, const ConditionKey *key, StringList *names)
{
    for (int32_t value = 0; !key->word && value < key_value_count(catalog, key); value++)
        hear_value(catalog, key->role, value, &(KeywordListener){note_set, names});
    strings_sort_unique(names);
}

typedef struct SetTest {
    int32_t domain;
    const char *word;
    bool in_domain, has_word;
} SetTest;

static void test_keyword(void *context, KeywordDomain domain, const char *word, int32_t length)
{
    SetTest *test = context;
    if ((int32_t)domain != test->domain)
        return;
    test->in_domain = true;
    test->has_word = test->has_word || text_equal(test->word, "all") ||
                     (strncmp(test->word, word, (size_t)length) == 0 && !test->word[length]);
}

static bool fail_with_sets(const ValueFinder *finder, const ConditionKey *key, const char *domain,
                           Error *error)
{
    if (key->word)
        return FAIL(error, "%s has no sets", key->name);
    StringList all = {.arena = finder->arena};
    StringList near = {.arena = finder->arena};
    StringList domains = {.arena = finder->arena};
    key_list_sets(finder->legacy.catalog, key, &all);
    for (int32_t i = 0; i < all.count; i++) {
        const char *own =
            text_slice(finder->arena, all.items[i] + 1, strcspn(all.items[i], ":") - 1);
        strings_add(&domains, own);
        if (text_equal(own, domain))
            strings_add(&near, all.items[i]);
    }
    strings_sort_unique(&domains);
    if (near.count > 0)
        return FAIL(error, "no %s is in that set; there are %s", key->name,
                    list_some(&near, finder->arena));
    return FAIL(error, "a set is [DOMAIN:WORD] or [DOMAIN:!WORD], and the domains of %s are %s",
                key->name, list_some(&domains, finder->arena));
}

bool value_add_set(const ValueFinder *finder, const ConditionKey *key, const char *text,
                   uint64_t *values, Error *error)
{
    const Catalog *catalog = finder->legacy.catalog;
    char *domain = unicode_fold(finder->arena, text);
    char *word = domain + strcspn(domain, ":");
    if (*word)
        *word++ = '\0';
    word = unicode_trim(word);
    const bool without = *word == '!';
    const SetTest asked = {
        text_index(unicode_trim(domain), KEYWORD_DOMAIN_NAMES, KEYWORD_DOMAIN_COUNT),
        .word = word + without};
    bool known = false;
    for (int32_t value = 0; !key->word && value < key_value_count(catalog, key); value++) {
        SetTest test = asked;
        hear_value(catalog, key->role, value, &(KeywordListener){test_keyword, &test});
        known = known || test.has_word;
        if (test.in_domain && test.has_word != without)
            bitset_add(values, value);
    }
    return known || fail_with_sets(finder, key, domain, error);
}
