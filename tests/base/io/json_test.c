#include "base/io/json.h"
#include "base/limits.h"
#include "tests/support/check.h"
#include "tests/support/fixture.h"
#include "tests/support/run.h"

static const char *fault_in(const char *text)
{
    static Error error;
    assert_null(json_parse(text, strlen(text), &error));
    return error.message;
}

TEST(what_cjson_would_let_pass_is_refused)
{
    assert_contains(fault_in("{}\n junk"), "line 2");
    assert_contains(fault_in("{\"a\": \"x\\u0000y\"}"), "\\u escape");
    assert_contains(fault_in("[\"\\uZZZZ\"]"), "\\u escape");
    assert_contains(fault_in("[{\"a\": 1, \"a\": 2}]"), "\"a\" is given twice");
    assert_contains(
        fault_in(
            "{\"a\":1,\"b\":1,\"c\":1,\"d\":1,\"e\":1,\"f\":1,\"g\":1,\"h\":1,\"i\":1,\"b\":1}"),
        "\"b\"");
    assert_contains(fault_in("[\"\xff\"]"), "UTF-8");
    assert_string_equal(json_at("\uFEFF[\"\\\\u0000\"]", "0"), "\"\\\\u0000\"");
}

TEST(a_tree_that_would_not_fit_in_memory_is_refused)
{
    char *text = NEW(char, 2 * LIMIT_JSON_VALUES + 4);
    for (int32_t i = 0; i <= 2 * LIMIT_JSON_VALUES; i += 2) {
        text[i] = i == 0 ? '[' : ',';
        text[i + 1] = '0';
    }
    assert_contains(fault_in(text), "limit");
    free(text);
}

static uint64_t hash(const char *text)
{
    return json_hash(parsed_json(text));
}

TEST(the_hash_follows_values_and_not_layout)
{
    const uint64_t original = hash("{\"a\": [1, 0.5, \"é\"], \"b\": null}");
    assert_int_equal(original, hash("{\"b\":null,\r\n\"a\":[1.0,5e-1,\"\\u00e9\"]}"));
    assert_int_not_equal(original, hash("{\"a\": [0.5, 1, \"é\"], \"b\": null}"));
    assert_int_not_equal(original, hash("{\"b\": [1, 0.5, \"é\"], \"a\": null}"));
    assert_int_not_equal(original, hash("{\"a\": [\"1\", 0.5, \"é\"], \"b\": null}"));
    assert_int_not_equal(original, hash("{\"a\": [1, 0.5, \"é\"], \"b\": false}"));
}

TEST(printing_keeps_text_and_seeds_whole)
{
    cJSON *array = json_new_array();
    json_add_string(array, NULL, "\"\n\033\x7f\xc2\x9b\xff森");
    json_add_seed(array, NULL, INT64_MIN);
    json_add_index(array, NULL, NONE);
    json_add_index(array, NULL, 7);
    assert_string_equal(
        fixture_keep(json_print(array, false)),
        "[\"\\\"\\n\\u001b\\u007f\\u009b\\ufffd森\",\"-9223372036854775808\",null,7]\n");
    cJSON_Delete(array);
}

TEST(a_reader_keeps_the_first_fault)
{
    const cJSON *object = parsed_json("{\"rank\": 1.5, \"Name\": \"x\"}");
    Error error;
    JsonReader reader = {&error, true};
    assert_int_equal(json_integer(&reader, object, "rank", 1, 9), 1);
    assert_string_equal(json_string(&reader, object, "name"), "");
    assert_false(reader.ok);
    assert_string_equal(error.message, "the field \"rank\" must be a whole number from 1 to 9");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_cjson_would_let_pass_is_refused),
        cmocka_unit_test(a_tree_that_would_not_fit_in_memory_is_refused),
        cmocka_unit_test(the_hash_follows_values_and_not_layout),
        cmocka_unit_test(printing_keeps_text_and_seeds_whole),
        cmocka_unit_test(a_reader_keeps_the_first_fault),
    };
    return RUN_TESTS(tests);
}
