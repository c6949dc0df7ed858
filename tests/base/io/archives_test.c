#include "base/io/archives.h"
#include "base/limits.h"
#include "base/text/text.h"
#include "tests/import/game_files.h"
#include "tests/support/check.h"
#include "tests/support/fixture.h"

#include <archive.h>
#include <archive_entry.h>
#include <sys/stat.h>
#include <unistd.h>
#include <zlib.h>

#define ARENA fixture_arena()

static const char BOTH[] = "w/a.txt=first first first first\nw/b.txt=second\n";
static const BundledFile FILES[] = {
    {"w/a.txt", "first first first first", 23}, {"w/b.txt", "second", 6}, {0}};

static bool describe(const Member *member, void *out, Error *error)
{
    Bytes bytes = {0};
    const bool read = member_read(member, LIMIT_UNPACKED_BYTES, &bytes, error);
    fprintf(out, "%s%s%s\n", member->path, read ? "=" : ": ", read ? bytes.data : error->message);
    free(bytes.data);
    return true;
}

/* A line for each member, and the error if the walk fails. */
static const char *listing(const char *path)
{
    TextBuilder builder;
    FILE *out = text_begin(&builder);
    Error error;
    if (!(file_is_folder(path) ? walk_folder : walk_archive)(path, describe, out, &error))
        fprintf(out, "failed: %s", error.message);
    return fixture_keep(text_finish(&builder));
}

/* The name's ending gives the format. A member without data is that many zeros. */
static const char *packed(const char *name, const char *options, const BundledFile *files)
{
    struct archive *writer = archive_write_new();
    require(archive_write_set_format_filter_by_ext(writer, name) == ARCHIVE_OK);
    require(archive_write_set_options(writer, options) == ARCHIVE_OK);
    require(archive_write_open_filename(writer, fixture_path(name)) == ARCHIVE_OK);
    for (; files->path; files++) {
        struct archive_entry *entry = archive_entry_new();
        archive_entry_set_pathname(entry, files->path);
        archive_entry_set_mode(entry, AE_IFREG | 0644);
        archive_entry_set_size(entry, (la_int64_t)files->size);
        archive_write_header(writer, entry);
        archive_write_data(writer, files->data, files->size);
        archive_entry_free(entry);
    }
    archive_write_free(writer);
    return fixture_path(name);
}

TEST(every_format_gives_the_same_files)
{
    static const char *const FORMS[][2] = {{"a.zip", ""},
                                           {"b.zip", "zip64"},
                                           {"a.tar", ""},
                                           {"a.tar.gz", ""},
                                           {"a.7z", ""},
                                           {"a.tar.bz2", ""},
                                           {"a.tar.xz", "compression-level=0"}};
    for (int32_t i = 0; i < COUNT_OF(FORMS); i++) {
        const char *path = packed(FORMS[i][0], FORMS[i][1], FILES);
        const Span bytes = game_read(path);
        assert_true(is_archive(bytes));
        assert_string_equal(listing(path), BOTH);
        assert_contains(listing(fixture_bytes("cut", bytes.start, 100)), "damaged or cut short");
    }
    assert_false(is_archive(game_gzip(BYTES("a log"))));
    assert_false(is_archive(BYTES("PK is a player")));
}

static void put_little(FILE *out, uint64_t number, int32_t width)
{
    for (; width > 0; width--, number >>= 8U)
        fputc((int)(number & 0xFFU), out);
}

static void put_rar_header(FILE *out, Span header)
{
    put_little(out, crc32(0, (const Bytef *)header.start, (uInt)header.length), 2);
    fwrite(header.start, 1, header.length, out);
}

/* No free library writes RAR, but its stored form is a few fields. */
TEST(a_rar_is_read)
{
    TextBuilder whole;
    FILE *out = text_begin(&whole);
    fwrite("Rar!\x1A\7", 1, 7, out);
    put_rar_header(out, BYTES("\x73\0\0\15\0\0\0\0\0\0\0"));
    for (const BundledFile *file = FILES; file->path; file++) {
        const uint64_t sum = crc32(0, (const Bytef *)file->data, (uInt)file->size);
        const uint64_t fields[][2] = {{0x74, 1},
                                      {0x8000, 2},
                                      {32 + strlen(file->path), 2},
                                      {file->size, 4},
                                      {file->size, 4},
                                      {3, 1},
                                      {sum, 4},
                                      {0, 4},
                                      {0x3014, 2},
                                      {strlen(file->path), 2},
                                      {0100644, 4}};
        TextBuilder header;
        text_begin(&header);
        for (int32_t i = 0; i < COUNT_OF(fields); i++)
            put_little(header.stream, fields[i][0], (int32_t)fields[i][1]);
        fputs(file->path, header.stream);
        const char *bytes = fixture_keep(text_finish(&header));
        put_rar_header(out, (Span){bytes, header.length});
        fputs(file->data, out);
    }
    put_rar_header(out, BYTES("\x7B\0\x40\7\0"));
    const char *bytes = fixture_keep(text_finish(&whole));
    assert_string_equal(listing(fixture_bytes("a.rar", bytes, whole.length)), BOTH);
}

static void put_zip64_fields(FILE *out, Span lead, const uint64_t *numbers, int32_t count)
{
    fwrite(lead.start, 1, lead.length, out);
    for (int32_t i = 0; i < count; i++)
        put_little(out, numbers[i], 8);
}

/* The file is sparse, so its 5 GiB take no room. */
TEST(a_member_past_4_gib_is_read)
{
    const uint64_t far = UINT64_C(5) << 30U;
    FILE *out = fopen(fixture_path("far.zip"), "wb");
    require(out && fseeko(out, (off_t)far, SEEK_SET) == 0);
#define STORED_X "\55\0\0\0\0\0\0\0\0\0\x83\x16\xDC\x8C\1\0\0\0\1\0\0\0\1\0"
    put_zip64_fields(out, BYTES("PK\3\4" STORED_X "\0\0ax"), NULL, 0);
    const uint64_t directory = (uint64_t)ftello(out);
    put_zip64_fields(
        out, BYTES("PK\1\2\55\0" STORED_X "\14\0\0\0\0\0\0\0\0\0\0\0\377\377\377\377a\1\0\10\0"),
        &far, 1);
    const uint64_t end = (uint64_t)ftello(out);
    put_zip64_fields(out, BYTES("PK\6\6\54\0\0\0\0\0\0\0\55\0\55\0"),
                     (const uint64_t[]){0, 1, 1, end - directory, directory}, 5);
    put_zip64_fields(out, BYTES("PK\6\7\0\0\0\0"), &end, 1);
    put_zip64_fields(
        out, BYTES("\1\0\0\0PK\5\6\0\0\0\0\1\0\1\0\377\377\377\377\377\377\377\377\0\0"), NULL, 0);
    fclose(out);
    assert_string_equal(listing(fixture_path("far.zip")), "a=x\n");
    unlink(fixture_path("far.zip"));
}

TEST(a_damaged_member_hides_no_sound_one)
{
    const Span sound = game_read(packed("a.zip", "", FILES));
    char *bytes = text_slice(ARENA, sound.start, sound.length);
    const size_t data = 30 + (size_t)bytes[26] + (size_t)bytes[28];
    memset(bytes + data, 0xFF, 4);
    assert_string_equal(listing(fixture_bytes("bad.zip", bytes, sound.length)),
                        "w/a.txt: the archive is damaged or cut short\nw/b.txt=second\n");
}

TEST(a_locked_member_says_so)
{
    const Span sound = game_read(packed("a.zip", "", FILES));
    char *bytes = text_slice(ARENA, sound.start, sound.length);
    bytes[6] |= 1;
    assert_contains(listing(fixture_bytes("locked.zip", bytes, sound.length)),
                    "w/a.txt: it is locked with a password");
}

TEST(a_bomb_is_refused_by_what_it_claims)
{
    enum { SIZE_AT = 124, SUM_AT = 148, HEADER_BYTES = 512 };
    char *header = text_slice(ARENA, game_read(packed("a.tar", "", FILES)).start, HEADER_BYTES);
    memset(header + SIZE_AT, '7', 11);
    memset(header + SUM_AT, ' ', 8);
    uint32_t sum = 0;
    for (int32_t i = 0; i < HEADER_BYTES; i++)
        sum += (uint8_t)header[i];
    snprintf(header + SUM_AT, 8, "%06o", sum);
    const Span bomb =
        game_gzip(game_repeat((Span){header, HEADER_BYTES}, BYTES("\0"), 4096, BYTES("")));
    assert_contains(listing(game_file("bomb.tgz", bomb)),
                    "failed: w/a.txt: it unpacks to more than the limit of 256 MiB");
}

TEST(names_survive_any_locale)
{
    const Bytes zip = zip_pack((const BundledFile[]){{"Мир/é", "x", 1}, {0}});
    assert_string_equal(listing(fixture_bytes("names.zip", fixture_keep(zip.data), zip.size)),
                        "Мир/é=x\n");
}

TEST(what_a_folder_cannot_give_is_named)
{
    fixture_file("save/z", "last");
    require(symlink(".", fixture_path("save/loop")) == 0);
    require(symlink("self", fixture_path("save/self")) == 0);
    fixture_file("save/shut/a", "");
    require(chmod(fixture_path("save/shut"), 0) == 0);
    const char *text = listing(fixture_path("save"));
    chmod(fixture_path("save/shut"), 0700);
    assert_contains(text, "loop: cannot read: the link leads in a circle\nself: cannot read: ");
    assert_contains(text, geteuid() == 0 ? "shut/a=\n" : "shut: cannot read: ");
    assert_contains(text, "z=last\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_format_gives_the_same_files),
        cmocka_unit_test(a_rar_is_read),
        cmocka_unit_test(a_member_past_4_gib_is_read),
        cmocka_unit_test(a_damaged_member_hides_no_sound_one),
        cmocka_unit_test(a_locked_member_says_so),
        cmocka_unit_test(a_bomb_is_refused_by_what_it_claims),
        cmocka_unit_test(names_survive_any_locale),
        cmocka_unit_test(what_a_folder_cannot_give_is_named),
    };
    return RUN_TESTS(tests);
}
