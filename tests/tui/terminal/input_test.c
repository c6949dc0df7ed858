/* From bytes to keys, and from keys to actions. */
#include "base/text/text.h"
#include "tests/support/check.h"
#include "tests/support/fixture.h"
#include "tui/input/keymap.h"
#include "tui/terminal/decoder.h"
#include "tui/widgets/text_box.h"

#include <string.h>

/* The one event in the bytes, which arrive one at a time. */
static Event decode(const char *bytes)
{
    Decoder decoder = {0};
    Event event;
    Event found = {0};
    for (; *bytes; bytes++) {
        decoder_feed(&decoder, bytes, 1);
        while (decoder_next(&decoder, !bytes[1], &event)) {
            require(found.kind == EVENT_NONE);
            found = event;
            found.text = text_copy(fixture_arena(), event.text);
        }
    }
    assert_false(decoder_is_waiting(&decoder));
    decoder_free(&decoder);
    return found;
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

TEST(every_action_has_a_name_of_its_own_and_keeps_all_its_default_keys)
{
    const Keymap keymap = keymap_defaults();
    for (int32_t action = 0; action < ACTION_COUNT; action++) {
        assert_string_equal(keymap_all_keys(&keymap, (Action)action, fixture_arena()),
                            ACTIONS[action].keys);
        assert_true(ACTIONS[action].keys[0] && ACTIONS[action].help[0] && ACTIONS[action].label[0]);
        for (int32_t earlier = 0; earlier < action; earlier++) {
            assert_string_not_equal(ACTIONS[earlier].name, ACTIONS[action].name);
            assert_true(ACTIONS[earlier].group <= ACTIONS[action].group);
        }
    }
}

TEST(a_keys_file_moves_keys_between_actions)
{
    Keymap keymap = keymap_defaults();
    Error error;
    assert_true(keymap_apply(
        &keymap, " undo=q  SHIFT+tab é # note\rsave =\nhelp = = Hash f5 shift-h\n", &error));
    assert_string_equal(keymap_all_keys(&keymap, ACTION_UNDO, fixture_arena()), "q Shift-Tab é");
    assert_string_equal(keymap_all_keys(&keymap, ACTION_QUIT, fixture_arena()), "Ctrl-C");
    assert_string_equal(keymap_all_keys(&keymap, ACTION_HELP, fixture_arena()), "= Hash F5 H");
    assert_int_equal(keymap_action(&keymap, 's'), ACTION_NONE);
}

TEST(a_broken_keys_file_changes_nothing)
{
    static const char *const CASES[][2] = {
        {"add = z\n\nundo u", "line 3: expected ACTION = KEY"},
        {"undo = Hyper-U", "line 1: there is no key \"Hyper-U\""},
        {"undo = Ctrl-1", "line 1: there is no key"},
        {"undo = 1 2 3 4 5 6 7", "line 1: an action takes at most 6 keys"},
        {"add = z\nundo = q Ctrl-C\nfix = y", "line 2: this leaves no key for quit"},
    };
    const Keymap defaults = keymap_defaults();
    for (int32_t i = 0; i < COUNT_OF(CASES); i++) {
        Keymap keymap = defaults;
        Error error;
        assert_false(keymap_apply(&keymap, CASES[i][0], &error));
        assert_contains(error.message, CASES[i][1]);
        assert_memory_equal(&keymap, &defaults, sizeof keymap);
    }
}

static void press(TextBox *box, Keycode key)
{
    assert_true(text_box_handle(box, &(Event){.kind = EVENT_KEY, .key = key}));
}

TEST(a_text_box_edits_whole_characters_and_never_overflows)
{
    TextBox box = {0};
    text_box_offer(&box, "ages/é世");
    press(&box, KEYCODE_LEFT);
    press(&box, KEYCODE_BACKSPACE);
    press(&box, 'x');
    assert_string_equal(box.text, "ages/x世");
    press(&box, KEYCODE_CONTROL('W'));
    press(&box, KEYCODE_DELETE);
    assert_string_equal(box.text, "ages/");
    text_box_offer(&box, "replaced by typing");
    for (int32_t i = 0; i < TEXT_BOX_SIZE; i++)
        press(&box, U'é');
    assert_int_equal(strlen(box.text), TEXT_BOX_SIZE - 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_spelling_of_a_key_is_known),
        cmocka_unit_test(mouse_reports_and_pastes_survive_being_split),
        cmocka_unit_test(every_action_has_a_name_of_its_own_and_keeps_all_its_default_keys),
        cmocka_unit_test(a_keys_file_moves_keys_between_actions),
        cmocka_unit_test(a_broken_keys_file_changes_nothing),
        cmocka_unit_test(a_text_box_edits_whole_characters_and_never_overflows),
    };
    return RUN_TESTS(tests);
}
