/* From bytes to events. */
#include "base/text/text.h"
#include "tests/support/check.h"
#include "tests/support/fixture.h"
#include "tui/terminal/decoder.h"

#include <string.h>

enum { MOST_EVENTS = 4 };

typedef struct Decoded {
    Event events[MOST_EVENTS];
    int32_t count;
} Decoded;

static Decoded decode_in_pieces(const char *bytes, size_t piece)
{
    static const ListedKey LISTED[] = {{"\033\t", KEYCODE_TAB | KEYCODE_SHIFT},
                                       {"\033[2$", KEYCODE_INSERT | KEYCODE_SHIFT},
                                       {"\001@\r", KEYCODE_F1}};
    Decoder decoder = {.listed = LISTED, .listed_count = COUNT_OF(LISTED)};
    Decoded found = {0};
    while (*bytes) {
        const size_t size = MINIMUM(piece, strlen(bytes));
        decoder_feed(&decoder, bytes, (int32_t)size);
        bytes += size;
        for (Event event; decoder_next(&decoder, !*bytes, &event);) {
            require(found.count < MOST_EVENTS);
            event.text = text_copy(fixture_arena(), event.text);
            if (event.kind != EVENT_NONE)
                found.events[found.count++] = event;
        }
    }
    assert_int_equal(decoder_patience(&decoder, 1), NONE);
    decoder_free(&decoder);
    return found;
}

/* The events in the bytes, which are the same however the bytes arrive. */
static Decoded decode_all(const char *bytes)
{
    const Decoded whole = decode_in_pieces(bytes, SIZE_MAX);
    for (size_t piece = 1; piece <= 3; piece++) {
        const Decoded split = decode_in_pieces(bytes, piece);
        assert_int_equal(split.count, whole.count);
        for (int32_t i = 0; i < whole.count; i++)
            assert_int_equal(split.events[i].key, whole.events[i].key);
    }
    return whole;
}

static Event decode(const char *bytes)
{
    const Decoded found = decode_all(bytes);
    assert_true(found.count <= 1);
    return found.events[0];
}

TEST(each_spelling_of_a_key_is_known)
{
    static const struct {
        const char *bytes;
        Keycode key;
    } CASES[] = {
        {"\033[H", KEYCODE_HOME},
        {"\033OH", KEYCODE_HOME},
        {"\033[1~", KEYCODE_HOME},
        {"\033[7~", KEYCODE_HOME},
        {"\033OA", KEYCODE_UP},
        {"\033[1;5C", KEYCODE_RIGHT | KEYCODE_CTRL},
        {"\033[Z", KEYCODE_TAB | KEYCODE_SHIFT},
        {"\033[6~", KEYCODE_PAGE_DOWN},
        {"\033OP", KEYCODE_F1},
        {"\033[[A", KEYCODE_F1},
        {"\033[24~", KEYCODE_F12},
        {"\033OM", KEYCODE_ENTER},
        {"\b", KEYCODE_BACKSPACE},
        {"\n", KEYCODE_ENTER},
        {"\033", KEYCODE_ESCAPE},
        {"世", U'世'},
        {"\xc3", KEYCODE_NONE},
        {"\033[99999999999~", KEYCODE_NONE},
        {"\033[1;", KEYCODE_NONE},
    };
    for (int32_t i = 0; i < COUNT_OF(CASES); i++)
        assert_int_equal(decode(CASES[i].bytes).key, CASES[i].key);
}

TEST(mouse_reports_and_pastes_survive_being_split)
{
    const Event drag = decode("\033[<36;250;7M");
    assert_true(drag.mouse.kind == MOUSE_DRAG && drag.mouse.x == 249 && drag.mouse.y == 6 &&
                drag.mouse.shift);
    assert_int_equal(decode("\033[<2;1;1M").kind, EVENT_NONE);
    assert_string_equal(decode("\033[200~a\033[201\rb\033[201~").text, "a\033[201\rb");
    assert_string_equal(decode("\033[200~never closed").text, "never closed");
}

TEST(a_key_with_alt_is_one_key)
{
    static const struct {
        const char *bytes;
        Keycode key;
    } CASES[] = {
        {"\033x", 'x'},
        {"\033f", 'f'},
        {"\033é", U'é'},
        {"\033\r", KEYCODE_ENTER},
        {"\033\177", KEYCODE_BACKSPACE},
        {"\033P", 'P'},
        {"\033O", 'O'},
        {"\033[", '['},
        {"\033]", ']'},
        {"\033[3;3~", KEYCODE_DELETE},
        {"\033[1;9C", KEYCODE_RIGHT},
        {"\033\033[D", KEYCODE_LEFT},
        {"\033\033[2$", KEYCODE_INSERT | KEYCODE_SHIFT},
    };
    for (int32_t i = 0; i < COUNT_OF(CASES); i++)
        assert_int_equal(decode(CASES[i].bytes).key, CASES[i].key | KEYCODE_ALT);
}

TEST(escape_before_what_is_no_named_key_is_the_esc_key)
{
    static const char *const CASES[] = {"\033\033", "\033\033x", "\033\033[<0;1;1M",
                                        "\033\033[200~x\033[201~"};
    for (int32_t i = 0; i < COUNT_OF(CASES); i++) {
        const Decoded found = decode_all(CASES[i]);
        assert_int_equal(found.count, 2);
        assert_int_equal(found.events[0].key, KEYCODE_ESCAPE);
    }
}

TEST(no_byte_of_a_reply_is_a_key_and_the_key_after_it_counts)
{
    static const char *const REPLIES[] = {
        "\033P>|XTerm(379)\033\\",
        "\033]11;rgb:ffff/ffff/dddd\033\\",
        "\033]11;rgb:0000/0000/0000\a",
        "\033]lÜber\nx\033\\",
        "\033_Gi=31;OK\033\\",
        "\033^x\033\\",
        "\033Xx\033\\",
        "\033Pbroken off\030",
        "\033Pone\033]two\a",
        "\220>|XTerm(379)\234",
        "\233?62;4c",
        "\033[?64;1;2;4;6;9;15;16;17;18;21;22;28c",
        "\033[>41;379;0c",
        "\033[24;80R",
        "\033[?2;0;1000;1000S",
        "\033[?2026;2$y",
        "\033[6;17;8t",
        "\033[27;5;13~",
        "\033[M xx",
    };
    for (int32_t i = 0; i < COUNT_OF(REPLIES); i++) {
        assert_int_equal(decode(REPLIES[i]).kind, EVENT_NONE);
        assert_int_equal(decode(TEXT_JOIN(fixture_arena(), REPLIES[i], "k")).key, 'k');
    }
    assert_int_equal(decode("\033]11;never closed").kind, EVENT_NONE);
}

TEST(the_terminal_s_own_spellings_come_first)
{
    assert_int_equal(decode("\033\t").key, KEYCODE_TAB | KEYCODE_SHIFT);
    assert_int_equal(decode("\001@\r").key, KEYCODE_F1);
    assert_int_equal(decode("\001").key, KEYCODE_CONTROL('A'));
    assert_int_equal(decode_all("\033[2$k").events[1].key, 'k');
}

TEST(only_a_lone_escape_is_given_up_on_quickly)
{
    static const char *const BEGUN[] = {"\033", "\033P", "\033[1;", "\033]11;r", "\033]11;\033"};
    for (int32_t i = 0; i < COUNT_OF(BEGUN); i++) {
        Decoder decoder = {0};
        decoder_feed(&decoder, BEGUN[i], (int32_t)strlen(BEGUN[i]));
        for (Event event; decoder_next(&decoder, false, &event);)
            assert_int_equal(event.kind, EVENT_NONE);
        assert_true(i == 0 ? decoder_patience(&decoder, 25) == 25
                           : decoder_patience(&decoder, 25) >= 500);
        decoder_free(&decoder);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_spelling_of_a_key_is_known),
        cmocka_unit_test(mouse_reports_and_pastes_survive_being_split),
        cmocka_unit_test(a_key_with_alt_is_one_key),
        cmocka_unit_test(escape_before_what_is_no_named_key_is_the_esc_key),
        cmocka_unit_test(no_byte_of_a_reply_is_a_key_and_the_key_after_it_counts),
        cmocka_unit_test(the_terminal_s_own_spellings_come_first),
        cmocka_unit_test(only_a_lone_escape_is_given_up_on_quickly),
    };
    return RUN_TESTS(tests);
}
