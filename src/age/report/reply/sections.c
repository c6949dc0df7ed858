#include "age/report/reply/sections.h"

#include "base/text/text.h"

#include <stdlib.h>
#include <string.h>

typedef enum RowForm {
    FORM_PARAGRAPHS,
    FORM_BULLETS,
    FORM_PAGES, /* bullets, but in chat one line */
    FORM_TABLE,
    FORM_COST_TABLE,
} RowForm;

enum { WHOLE = 0 /* in chat it has all of its rows, or is left out */ };

/* From the most useful. */
static const struct {
    SectionKind kind;
    RowForm form;
    int32_t chat_rows;
} RANKS[SECTION_COUNT] = {
    {SECTION_VERDICT, FORM_PARAGRAPHS, WHOLE},
    {SECTION_SMALL_PRINT, FORM_PARAGRAPHS, WHOLE},
    {SECTION_ANSWERS, FORM_PARAGRAPHS, 8},
    {SECTION_QUESTIONS, FORM_BULLETS, 5},
    {SECTION_RECORD, FORM_BULLETS, 10},
    {SECTION_FATAL, FORM_TABLE, 5},
    {SECTION_COSTS, FORM_COST_TABLE, 5},
    {SECTION_SURPRISES, FORM_BULLETS, 4},
    {SECTION_GUESSES, FORM_BULLETS, 4},
    {SECTION_BOOK, FORM_PAGES, 24},
    {SECTION_CORRECTION, FORM_PAGES, WHOLE},
    {SECTION_OTHER_CORRECTION, FORM_PAGES, WHOLE},
    {SECTION_IDLE, FORM_TABLE, 3},
    {SECTION_ODDS, FORM_BULLETS, WHOLE},
    {SECTION_SETTLED, FORM_BULLETS, WHOLE},
};

/* A bar ends a cell even inside a code span, where nothing else is escaped. */
static void write_cell(FILE *out, const char *text)
{
    fputc(' ', out);
    for (const char *at = text; *at; at++)
        fprintf(out, "%s%c", *at == '|' && (at == text || at[-1] != '\\') ? "\\" : "", *at);
    fputs(" |", out);
}

static void write_table(FILE *out, const Section *section, bool with_costs)
{
    fputs(with_costs ? "| Slot | Page | Cost | Why |\n|--:|---|--:|---|\n"
                     : "| Slot | Page | Why |\n|--:|---|---|\n",
          out);
    for (const SectionRow *row = section->items; row < section->items + section->count; row++) {
        fprintf(out, "| %s |", row->slots);
        write_cell(out, row->pages);
        if (with_costs)
            fprintf(out, " +%d |", row->cost);
        write_cell(out, row->text);
        fputc('\n', out);
    }
}

static void write_bullet(FILE *out, const SectionRow *row)
{
    fputs("- ", out);
    if (row->slots && *row->slots)
        fprintf(out, "%s (slot%s %s)%s", row->pages, strpbrk(row->slots, ",-") ? "s" : "",
                row->slots, row->cost > 0 ? ", " : ": ");
    if (row->cost > 0)
        fprintf(out, "+%d: ", row->cost);
    fprintf(out, "%s\n", row->text);
}

static void write_rows(FILE *out, const Section *section, RowForm form, int32_t shown, bool chat)
{
    const bool one_line = chat && form == FORM_PAGES;
    for (int32_t i = 0; i < shown; i++) {
        if (one_line)
            fprintf(out, "%s%s", section->items[i].text, i + 1 < section->count ? ", " : "\n");
        else if (form == FORM_PARAGRAPHS)
            fprintf(out, "%s%s\n", i > 0 && !chat ? "\n" : "", section->items[i].text);
        else
            write_bullet(out, &section->items[i]);
    }
    if (shown < section->count)
        fprintf(out, "%sand %d more\n", one_line ? "" : "- ", section->count - shown);
}

/* A space without width after each @ leaves Discord no mention to find, even in a code span. */
static char *without_mentions(char *text)
{
    TextBuilder builder;
    FILE *out = text_begin(&builder);
    for (const char *at = text; *at; at++)
        fprintf(out, "%c%s", *at, *at == '@' ? "\u200B" : "");
    free(text);
    return text_finish(&builder);
}

/* With a blank line after it. */
static char *render(const Section *section, RowForm form, int32_t shown, bool chat)
{
    TextBuilder builder;
    FILE *out = text_begin(&builder);
    if (section->heading)
        fprintf(out, chat ? "**%s**\n" : "### %s\n\n", section->heading);
    if (section->lead)
        fprintf(out, "%s\n%s", section->lead, chat || section->count == 0 ? "" : "\n");
    if (!chat && section->count > 0 && form >= FORM_TABLE)
        write_table(out, section, form == FORM_COST_TABLE);
    else
        write_rows(out, section, form, shown, chat);
    fputc('\n', out);
    char *text = text_finish(&builder);
    return chat ? without_mentions(text) : text;
}

/* With as many rows as fit; NULL if too few do. */
static char *render_within(const Section *section, RowForm form, int32_t most_rows, size_t room)
{
    const int32_t most = most_rows == WHOLE ? section->count : MINIMUM(most_rows, section->count);
    const int32_t least = most_rows == WHOLE ? most : MINIMUM(most, 1);
    for (int32_t shown = most; shown >= least; shown--) {
        char *text = render(section, form, shown, true);
        if (strlen(text) <= room)
            return text;
        free(text);
    }
    return NULL;
}

char *sections_finish(const Section sections[SECTION_COUNT], bool for_chat)
{
    char *texts[SECTION_COUNT] = {0};
    size_t room = LONGEST_CHAT_MESSAGE;
    for (int32_t rank = 0; rank < SECTION_COUNT; rank++) {
        const Section *section = &sections[RANKS[rank].kind];
        if (!section->lead && section->count == 0)
            continue;
        char *text = for_chat
                         ? render_within(section, RANKS[rank].form, RANKS[rank].chat_rows, room)
                         : render(section, RANKS[rank].form, section->count, false);
        room -= for_chat && text ? strlen(text) : 0;
        texts[RANKS[rank].kind] = text;
    }
    TextBuilder builder;
    FILE *out = text_begin(&builder);
    for (int32_t kind = 0; kind < SECTION_COUNT; kind++) {
        fputs(texts[kind] ? texts[kind] : "", out);
        free(texts[kind]);
    }
    char *whole = text_finish(&builder);
    whole[builder.length - (builder.length > 0)] = '\0';
    return whole;
}
