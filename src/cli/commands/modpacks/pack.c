#include "base/id_map.h"
#include "base/io/guard.h"
#include "base/text/text.h"
#include "base/text/unicode.h"
#include "cli/frame/console.h"
#include "cli/frame/project.h"
#include "cli/shared/blueprint_library.h"

#include <stdlib.h>
#include <string.h>

typedef enum Gift { GIFT_BIOMES, GIFT_LISTED, GIFT_INFERRED, GIFT_PAGELESS, GIFT_PAGES } Gift;
enum { GIFT_COUNT = GIFT_PAGES + 1, WIDEST_NAME = 40 };

static const struct {
    const char *key, *title;
} GIFTS[GIFT_COUNT] = {
    [GIFT_BIOMES] = {"biomes", "Biomes"},
    [GIFT_LISTED] = {"listed_blocks", "Listed blocks"},
    [GIFT_INFERRED] = {"inferred_blocks", "Inferred blocks"},
    [GIFT_PAGELESS] = {"blocks_without_page", "Without a page"},
    [GIFT_PAGES] = {"pages", "Pages"},
};

/* What the packs add in one namespace. */
typedef struct Giver {
    const char *space;
    int32_t counts[GIFT_COUNT];
} Giver;

typedef struct PackSummary {
    const Catalog *catalog;
    IdMap givers;
    Giver total;
    Arena *arena;
} PackSummary;

static void count_gift(PackSummary *summary, const char *id, Gift gift)
{
    const char *space = text_slice(summary->arena, id, strcspn(id, ":"));
    ID_MAP_PUT(summary->arena, &summary->givers, Giver, space)->counts[gift]++;
    summary->total.counts[gift]++;
}

static void summarise(PackSummary *summary)
{
    const Catalog *catalog = summary->catalog;
    for (const Page *page = catalog->pages; page < catalog->pages + catalog->page_count; page++) {
        if (page->built_in)
            continue;
        count_gift(summary, page->id, GIFT_PAGES);
        const PageIndex writer = catalog_writer(catalog, page->role, page->value);
        if (writer != page - catalog->pages)
            continue;
        if (page->role == ROLE_BIOME)
            count_gift(summary, page->id, GIFT_BIOMES);
        else if (page->role == ROLE_MATERIAL)
            count_gift(summary, page->id, page->inferred ? GIFT_INFERRED : GIFT_LISTED);
    }
    for (int32_t i = 0; i < catalog->pageless_count; i++)
        count_gift(summary, catalog->pageless[i].id, GIFT_PAGELESS);
    id_map_sort(&summary->givers);
}

static void add_counts(cJSON *object, const Giver *giver)
{
    for (int32_t gift = 0; gift < GIFT_COUNT; gift++)
        json_add_number(object, GIFTS[gift].key, giver->counts[gift]);
}

static void say_summary_as_json(const PackSummary *summary, const StringList *warnings)
{
    const Catalog *catalog = summary->catalog;
    cJSON *root = json_new_object();
    json_add_number(root, "packs", catalog->pack_count);
    cJSON *list = json_add_array(root, "mods");
    for (int32_t i = 0; i < catalog->mod_count; i++)
        json_add_string(list, NULL, catalog->mods[i].id);
    add_counts(root, &summary->total);
    list = json_add_object(root, "namespaces");
    for (int32_t i = 0; i < summary->givers.count; i++) {
        const Giver *giver = summary->givers.items[i];
        add_counts(json_add_object(list, giver->space), giver);
    }
    json_add_strings(root, "changed_rules", catalog->rules.changes, NONE);
    json_add_strings(root, "warnings", strings_view(warnings), warnings->count);
    say_json(root, true);
}

static void say_row(const PackSummary *summary, const Giver *giver, Style style, int32_t width)
{
    say_padded(stdout, style, width, giver->space);
    for (int32_t gift = 0; gift < GIFT_COUNT; gift++)
        say(stdout, giver->counts[gift] > 0 ? style : STYLE_FAINT, "  %*s",
            (int)strlen(GIFTS[gift].title),
            text_thousands(summary->arena, (uint64_t)giver->counts[gift]));
    putchar('\n');
}

static void say_table(const PackSummary *summary)
{
    static const char CORNER[] = "Namespace";
    int32_t width = (int32_t)strlen(CORNER);
    for (int32_t i = 0; i < summary->givers.count; i++)
        width = CLAMPED(unicode_width(id_map_id(&summary->givers, i)), width, WIDEST_NAME);
    say_padded(stdout, STYLE_NOTE, width, CORNER);
    for (int32_t gift = 0; gift < GIFT_COUNT; gift++)
        say(stdout, STYLE_NOTE, "  %s", GIFTS[gift].title);
    putchar('\n');
    for (int32_t i = 0; i < summary->givers.count; i++)
        say_row(summary, summary->givers.items[i], STYLE_PLAIN, width);
    if (summary->givers.count > 1)
        say_row(summary, &summary->total, STYLE_STRONG, width);
}

static void say_summary(const PackSummary *summary, const StringList *warnings)
{
    const Catalog *catalog = summary->catalog;
    const int32_t pages = summary->total.counts[GIFT_PAGES];
    say_line(stdout, STYLE_STRONG, "%d pack%s, %d mod%s, %s new page%s, %d warning%s",
             catalog->pack_count, text_plural(catalog->pack_count), catalog->mod_count,
             text_plural(catalog->mod_count), text_thousands(summary->arena, (uint64_t)pages),
             text_plural(pages), warnings->count, text_plural(warnings->count));
    StringList mods = {.arena = summary->arena};
    for (int32_t i = 0; i < catalog->mod_count; i++)
        strings_add(&mods, catalog->mods[i].id);
    if (mods.count > 0) {
        say_text(stdout, STYLE_NOTE, "Mods: ");
        say_wrapped(stdout, STYLE_PLAIN, (int32_t)strlen("Mods: "),
                    strings_join(summary->arena, &mods, ", "));
    }
    for (const char *const *change = catalog->rules.changes; *change; change++)
        say_line(stdout, STYLE_WARNING, "Changed rule: %s", *change);
    if (summary->givers.count > 0) {
        putchar('\n');
        say_table(summary);
    }
    if (summary->total.counts[GIFT_INFERRED] > 0) {
        putchar('\n');
        say_wrapped(stdout, STYLE_FAINT, 0,
                    "Inferred blocks and fluids are guessed from models and tags, and the game may "
                    "differ. A blocks.json corrects them.");
    }
}

static void say_rules(const Rules *rules)
{
    cJSON *root = json_new_object();
    Error error;
    for (int32_t file = RULE_FILE_COUNT - 1; file >= 0; file--)
        json_add(root, RULE_FILE_NAMES[file],
                 json_parse(rules->texts[file], strlen(rules->texts[file]), &error));
    say_json(root, true);
}

static void say_result(const Invocation *call, const Catalog *catalog, const StringList *warnings)
{
    PackSummary summary = {.catalog = catalog, .total.space = "all", .arena = call->arena};
    summarise(&summary);
    if (option_flag(call, "rules"))
        say_rules(&catalog->rules);
    else if (option_flag(call, "json"))
        say_summary_as_json(&summary, warnings);
    else
        say_summary(&summary, warnings);
}

/* Both are checked before either is written. With a digest, the project names that. */
static bool write_files(const Invocation *call, Project *project, Bytes digest, Error *error)
{
    const bool force = option_flag(call, "force");
    const Output zip = {
        option_value(call, "output"), FILE_OTHER, digest.data, digest.size, false, force};
    if (!option_flag(call, "project"))
        return !zip.path || guard_write(&zip, error);
    if (zip.path) {
        strings_free(&project->packs);
        strings_add(&project->packs, zip.path);
    }
    char *text = project_format(project, call->arena);
    const Output file = {PROJECT_FILE_NAME, FILE_OTHER, text, strlen(text), true, force};
    const bool done = guard_check(&file, error) && (!zip.path || guard_write(&zip, error)) &&
                      guard_write(&file, error);
    free(text);
    return done;
}

static Status load_and_tell(const Invocation *call, Project *project)
{
    Error error;
    Bytes digest = {0};
    StringList warnings = {.arena = call->arena};
    CatalogRequest request = project_request(project);
    const char *output = option_value(call, "output");
    request.digest = output ? &digest : NULL;
    Catalog *catalog = catalog_load_request(&request, &warnings, &error);
    for (int32_t i = 0; i < warnings.count; i++)
        report("warning: %s", warnings.items[i]);
    const bool done = catalog && project_check_overrides(call, catalog, &error) &&
                      write_files(call, project, digest, &error);
    if (done)
        say_result(call, catalog, &warnings);
    if (done && output)
        report("wrote the digest %s", output);
    if (done && option_flag(call, "project"))
        report("wrote " PROJECT_FILE_NAME);
    catalog_free(catalog);
    free(digest.data);
    return done ? STATUS_DONE : report_error(&error);
}

static Status run(const Invocation *given)
{
    Error error;
    Invocation call = *given;
    const char *output = option_value(&call, "output");
    /* A project is written afresh, and not from the one in force. */
    bool ready = option_flag(&call, "project") || project_find(&call, &error);
    if (call.operand_count > 0)
        strings_free(&call.project.packs);
    Project project = project_with_options(&call);
    for (int32_t i = 0; i < call.operand_count; i++)
        strings_add(&project.packs, call.operands[i]);
    if (ready && project.packs.count == 0 && !option_flag(&call, "rules"))
        ready = FAIL(&error, "pack needs a PATH, or a project that has packs");
    if (ready && output && (!*output || text_equal(output, "-")))
        ready = FAIL(&error, "a digest needs a file's name, such as digest.zip");
    return ready ? load_and_tell(&call, &project) : report_error(&error);
}

const Command PACK_COMMAND = {
    .name = "pack",
    .operands = "[PATH...]",
    .most_operands = ANY_NUMBER,
    .summary = "say what packs give, and make their digest",
    .description =
        "Reads packs, folders of packs, or a game, server or world folder, and counts the mods, "
        "biomes, blocks and pages that they add, with every warning. Without a PATH it reads the "
        "project's packs.\n"
        "A digest is one small pack that gives the same catalog, for handing to others. A project "
        "file applies its packs and options to every command in and below its folder.",
    .example = "binder pack ~/server -o modpack.zip --project",
    .options =
        (const Option[]){
            {"output", 'o', "FILE", "write a digest, as a zip"},
            {"project", 0, NULL, "write " PROJECT_FILE_NAME " here, with these packs and options"},
            BLUEPRINTS_OPTION,
            {"rules", 0, NULL, "print the rules in force, as JSON"},
            {"json", 0, NULL, "print the counts and warnings as JSON"},
            {0},
        },
    .loads_own_catalog = true,
    .run = run,
};
