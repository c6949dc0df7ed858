/* The names that language files give to pages. */
#include "catalog/load/draft/draft.h"

#include "base/text/text.h"
#include "base/text/unicode.h"

#include <stdlib.h>
#include <string.h>

static const char *const KEY_STARTS[] = {"biome.", "block.", "fluid_type.", "fluid.", "page."};
static const char STYLE_MARK[] = "\u00A7";

static char *with_dots(char *key)
{
    for (char *mark = strpbrk(key, ":/"); mark; mark = strpbrk(mark, ":/"))
        *mark = '.';
    return key;
}

/* Without the game's codes for colour and style, each a mark and a character. */
static const char *plain_name(Arena *arena, const char *text)
{
    char *name = text_copy(arena, text);
    char *end = name;
    while (*text) {
        if (text[0] == STYLE_MARK[0] && text[1] == STYLE_MARK[1]) {
            text += strlen(STYLE_MARK);
            unicode_next(&text);
        } else {
            *end++ = *text++;
        }
    }
    *end = '\0';
    return unicode_trim(name);
}

static Translation *translation_in(const NameKey *key, const char *language)
{
    Translation *translation = key->translations;
    while (translation && !text_equal(translation->language, language))
        translation = translation->next;
    return translation;
}

static void add_name(Draft *draft, const char *language, const cJSON *entry)
{
    const char *name = plain_name(draft->scratch, entry->valuestring);
    /* The game fills a %s in when it shows the name. */
    if (!*name || strstr(name, "%s") || strstr(name, "$s"))
        return;
    NameKey *key =
        DRAFT_PUT(draft, names, NameKey, with_dots(text_copy(draft->scratch, entry->string)));
    Translation *translation = translation_in(key, language);
    if (!translation) {
        translation = ARENA_NEW(draft->scratch, Translation, 1);
        *translation = (Translation){language, NULL, key->translations};
        key->translations = translation;
    }
    translation->text = name;
}

void define_names(Draft *draft, const char *id, const cJSON *root, JsonReader *json)
{
    if (!require_object(root, json))
        return;
    for (const cJSON *entry = root->child; entry; entry = entry->next)
        for (int32_t i = 0; i < COUNT_OF(KEY_STARTS); i++)
            if (cJSON_IsString(entry) && text_starts_with(entry->string, KEY_STARTS[i]))
                add_name(draft, text_after_namespace(id), entry);
}

const char *draft_name(Draft *draft, const char *kind, const char *id, const char *language,
                       NameUse use)
{
    if (draft->names.count == 0)
        return NULL;
    char *wanted = with_dots(TEXT_JOIN(NULL, kind, ".", id));
    NameKey *key = id_map_get(&draft->names, wanted);
    free(wanted);
    if (!key)
        return NULL;
    key->use = MAXIMUM(key->use, use);
    const Translation *translation = translation_in(key, language);
    return translation ? text_copy(draft->arena, translation->text) : NULL;
}

static const char *name_of(Draft *draft, const DraftPage *kept, const char *language)
{
    const Page *page = &kept->page;
    if (!kept->generated)
        return draft_name(draft, "page", page->id, language, NAME_USED);
    const char *const kinds[] = {page->role == ROLE_BIOME ? "biome" : "block", "fluid_type",
                                 "fluid"};
    const int32_t count = text_equal(page->category, "fluid") ? COUNT_OF(kinds) : 1;
    const char *name = NULL;
    for (int32_t i = 0; i < count; i++) {
        const char *found = draft_name(draft, kinds[i], page->value_name, language, NAME_USED);
        name = name ? name : found;
    }
    return name;
}

/* With room for one more before the NULL. */
static const char **copy_aliases(const Page *page, Arena *arena, int32_t *count)
{
    for (*count = 0; page->aliases[*count];)
        ++*count;
    const char **aliases = ARENA_NEW(arena, const char *, *count + 2);
    memcpy(aliases, page->aliases, (size_t)*count * sizeof *aliases);
    return aliases;
}

void page_rename(Page *page, const char *name, Arena *arena)
{
    int32_t count = 0;
    const char **aliases = copy_aliases(page, arena, &count);
    aliases[count] = page->name;
    page->aliases = aliases;
    page->name = name;
}

static void fold_names(Page *page, Arena *arena)
{
    int32_t count = 0;
    const char **aliases = copy_aliases(page, arena, &count);
    for (int32_t i = 0; i < count; i++)
        aliases[i] = unicode_fold(arena, aliases[i]);
    page->folded_aliases = aliases;
    page->local_name = page->name;
    page->folded_name = page->folded_local_name = unicode_fold(arena, page->name);
}

void draft_keep_built_in(Draft *draft, DraftPage *kept, Page original)
{
    if (!kept->bundled || kept->page.built_in)
        return;
    Page *copy = ARENA_NEW(draft->arena, Page, 1);
    *copy = original;
    fold_names(copy, draft->arena);
    kept->page.built_in = copy;
}

void draft_name_page(Draft *draft, DraftPage *kept)
{
    Page *page = &kept->page;
    const char *english = name_of(draft, kept, ENGLISH);
    if (english && !text_equal(english, page->name)) {
        draft_keep_built_in(draft, kept, *page);
        page_rename(page, english, draft->arena);
    }
    fold_names(page, draft->arena);
    const char *local = draft->language ? name_of(draft, kept, draft->language) : NULL;
    if (local) {
        page->local_name = local;
        page->folded_local_name = unicode_fold(draft->arena, local);
    }
}
