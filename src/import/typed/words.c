#include "import/typed/words.h"

#include "base/text/text.h"

#include <string.h>

static const char *const MEMBERS[] = {
    [WORD_JOINER] = "and then plus also followed next finally lastly",
    [WORD_OR] = "or either",
    [WORD_NEGATION] = "no not none without except never didnt dont",
    [WORD_FILLER] = "a an the page pages symbol symbols of by with first second third 1st 2nd 3rd "
                    "4th 5th 6th 7th 8th 9th last times copies some another",
    [WORD_LABEL] =
        "terrain world biome biomes distribution controller weather season lighting sky modifier "
        "modifiers celestial celestials feature features structure structures block blocks "
        "material materials list book order slot count name writing other misc code quote spoiler",
    [WORD_LAPSE] = "remember recall forget forgot forgotten unknown unreadable",
    [WORD_TALK] = "i ive im id my me we our you your it its this that thats these those there here "
                  "heres is was are were be been have has had use used using put add added adding "
                  "wrote write written try tried think believe guess so ok okay well just only in "
                  "on at to for from as after what exactly basically went made like maybe probably "
                  "iirc lol too all them they goes contains got",
    [WORD_TROUBLE] = "why how when where which but because if can cant could would should do does "
                     "did doesnt wont isnt any anyone idea ideas help wrong bug broken crash "
                     "crashes crashed crashing unstable instability problem issue work works "
                     "working get keeps happened age server binder",
    [WORD_GREETING] = "hi hello hey hiya dear greetings thanks thank thx ty tia cheers regards "
                      "best kind sincerely please pls plz sent",
};

static void fill(Words *words)
{
    for (int32_t i = WORD_JOINER; i < COUNT_OF(MEMBERS); i++)
        for (char *rest = text_copy(&words->arena, MEMBERS[i]); rest;)
            *table_slot(&words->classes, strsep(&rest, " ")) = i;
}

WordClass words_class(Words *words, const char *key)
{
    if (words->classes.count == 0)
        fill(words);
    const int32_t found = table_get(&words->classes, key);
    return found == NONE ? WORD_OTHER : (WordClass)found;
}

int32_t words_number(const char *key)
{
    static const char *const NUMBERS[] = {"one",   "two",   "three", "four", "five",   "six",
                                          "seven", "eight", "nine",  "ten",  "eleven", "twelve"};
    const int32_t index = text_index(key, NUMBERS, COUNT_OF(NUMBERS));
    return index == NONE ? NONE : index + 1;
}

void words_free(Words *words)
{
    table_free(&words->classes);
    arena_free(&words->arena);
}
