/* From keys to actions. */
#include "base/text/text.h"
#include "tests/support/check.h"
#include "tests/support/fixture.h"
#include "tui/roster.h"

static Keymap default_keys(void)
{
    Keymap keymap = {0};
    roster_add_keys(&keymap);
    return keymap;
}

static const char *keys_of(const Keymap *keymap, const char *action)
{
    return shortcut_keys(keymap_shortcut(keymap, action), fixture_arena());
}

TEST(every_action_has_a_name_of_its_own_and_keeps_all_its_default_keys)
{
    const Keymap keymap = default_keys();
    for (int32_t i = 0; i < keymap.count; i++) {
        const Action *action = keymap.shortcuts[i].action;
        assert_ptr_equal(keymap_shortcut(&keymap, action->name), &keymap.shortcuts[i]);
        assert_string_equal(keys_of(&keymap, action->name), action->keys);
        assert_true(action->help[0] && action->label[0] &&
                    (action->run || action->go || action->intent));
    }
}

TEST(a_keys_file_that_names_every_released_action_gives_each_its_released_keys)
{
    Keymap keymap = default_keys();
    Error error;
    assert_true(keymap_apply(
        &keymap, fixture_read(fixture_source_path("tests/fixtures/format-1.keys")), &error));
    const Keymap defaults = default_keys();
    assert_memory_equal(&keymap, &defaults, sizeof keymap);
}

TEST(a_key_of_one_context_leaves_the_same_key_of_another_alone)
{
    static const Action ROWS[] = {
        {"fly", "w", "fly", "Fly", .intent = INTENT_OWN, .context = CONTEXT_OWN}, {0}};
    static const ActionTable TABLE = {"Flying", ROWS};
    Keymap keymap = default_keys();
    keymap_add(&keymap, &TABLE);
    Error error;
    assert_true(keymap_apply(&keymap, "fly = w u", &error));
    assert_ptr_equal(keymap_action(&keymap, &TABLE, 'u'), &ROWS[0]);
    assert_null(keymap_action(&keymap, &TABLE, 'x'));
    assert_string_equal(keymap_action(&keymap, NULL, 'u')->name, "undo");
    assert_string_equal(keymap_action(&keymap, NULL, 'w')->name, "write-plan");
}

TEST(a_keys_file_moves_keys_between_actions)
{
    Keymap keymap = default_keys();
    Error error;
    assert_true(keymap_apply(
        &keymap, " undo=q  SHIFT+tab é # note\rsave =\nhelp = = Hash f5 shift-h\n", &error));
    assert_string_equal(keys_of(&keymap, "undo"), "q Shift-Tab é");
    assert_string_equal(keys_of(&keymap, "quit"), "Ctrl-C");
    assert_string_equal(keys_of(&keymap, "help"), "= Hash F5 H");
    assert_null(keymap_action(&keymap, NULL, 's'));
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
    const Keymap defaults = default_keys();
    for (int32_t i = 0; i < COUNT_OF(CASES); i++) {
        Keymap keymap = defaults;
        Error error;
        assert_false(keymap_apply(&keymap, CASES[i][0], &error));
        assert_contains(error.message, CASES[i][1]);
        assert_memory_equal(&keymap, &defaults, sizeof keymap);
    }
}

TEST(alt_goes_with_any_key_and_any_other_modifier)
{
    Keymap keymap = default_keys();
    Error error;
    assert_true(keymap_apply(&keymap, "undo = alt+x Ctrl-Alt-u Alt-Shift-Up Alt-Enter", &error));
    assert_string_equal(keys_of(&keymap, "undo"), "Alt-x Alt-Ctrl-U Alt-Shift-Up Alt-Enter");
    assert_string_equal(keymap_action(&keymap, NULL, 'x' | KEYCODE_ALT)->name, "undo");
    assert_string_equal(keymap_action(&keymap, NULL, 'x')->name, "remove");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_action_has_a_name_of_its_own_and_keeps_all_its_default_keys),
        cmocka_unit_test(a_keys_file_that_names_every_released_action_gives_each_its_released_keys),
        cmocka_unit_test(a_key_of_one_context_leaves_the_same_key_of_another_alone),
        cmocka_unit_test(a_keys_file_moves_keys_between_actions),
        cmocka_unit_test(a_broken_keys_file_changes_nothing),
        cmocka_unit_test(alt_goes_with_any_key_and_any_other_modifier),
    };
    return RUN_TESTS(tests);
}
