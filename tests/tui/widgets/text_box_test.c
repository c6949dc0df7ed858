#include "tests/support/check.h"
#include "tui/widgets/text_box.h"

#include <string.h>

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
        cmocka_unit_test(a_text_box_edits_whole_characters_and_never_overflows),
    };
    return RUN_TESTS(tests);
}
