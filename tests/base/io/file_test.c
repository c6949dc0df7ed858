#include "base/io/file.h"
#include "base/limits.h"
#include "tests/support/check.h"
#include "tests/support/fixture.h"
#include "tests/support/run.h"

#include <signal.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

enum { NOBODY = 65534, SMALL_DISK = 4 };

TEST(saving_keeps_permissions_and_follows_links)
{
    const char *real = fixture_file("real/book", "old");
    const char *link = fixture_path("link");
    Error error;
    struct stat status;
    require(chmod(real, 0640) == 0 && symlink("real/book", link) == 0);
    assert_true(file_write_text(link, "new", &error));
    assert_string_equal(fixture_read(real), "new");
    assert_true(lstat(link, &status) == 0 && S_ISLNK(status.st_mode));
    assert_true(stat(real, &status) == 0 && (status.st_mode & 0777) == 0640);
}

TEST(a_dangling_link_gets_its_target_and_a_loop_an_error)
{
    Error error;
    require(symlink("target", fixture_path("dangling")) == 0 &&
            symlink("loop", fixture_path("loop")) == 0);
    assert_true(file_write_text(fixture_path("dangling"), "new", &error));
    assert_string_equal(fixture_read(fixture_path("target")), "new");
    assert_false(file_write_text(fixture_path("loop"), "new", &error));
    assert_contains(error.message, "symbolic links");
}

/* Writes in a child that `hinder` has prepared. Returns its wait status: 0 if it failed with
 * `cause`. */
static int write_hindered(const char *path, void (*hinder)(void), const char *cause)
{
    const pid_t child = fork();
    if (child == 0) {
        Error error;
        hinder();
        _exit(!file_write_text(path, "a longer, new text", &error) && strstr(error.message, cause)
                  ? 0
                  : 1);
    }
    int status = -1;
    require(waitpid(child, &status, 0) == child);
    return status;
}

static void die_in_mid_write(void)
{
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){SMALL_DISK, SMALL_DISK});
    signal(SIGXFSZ, SIG_DFL);
}

static void fill_the_disk(void)
{
    die_in_mid_write();
    signal(SIGXFSZ, SIG_IGN);
}

static void lose_root(void)
{
    if (geteuid() == 0 && setuid(NOBODY) != 0)
        _exit(1);
}

TEST(a_full_disk_leaves_the_old_file_and_no_draft)
{
    const char *path = fixture_file("full/book", "old");
    assert_int_equal(write_hindered(path, fill_the_disk, "too large"), 0);
    assert_string_equal(fixture_read(path), "old");
    assert_string_equal(run_shell("ls -A full").out, "book\n");
}

TEST(a_kill_in_mid_write_leaves_the_old_file)
{
    const char *path = fixture_file("killed/book", "old");
    assert_true(WIFSIGNALED(write_hindered(path, die_in_mid_write, "")));
    assert_string_equal(fixture_read(path), "old");
}

TEST(a_read_only_folder_or_file_is_left_alone)
{
    const char *in_locked = fixture_file("locked/book", "old");
    const char *locked = fixture_file("open/book", "old");
    require(run_shell("chmod 755 . && chmod 666 locked/book && chmod 555 locked && chmod 777 open "
                      "&& chmod 444 open/book")
                .status == 0);
    assert_int_equal(write_hindered(in_locked, lose_root, "Permission denied"), 0);
    assert_int_equal(write_hindered(locked, lose_root, "Permission denied"), 0);
    assert_string_equal(fixture_read(in_locked), "old");
    assert_string_equal(fixture_read(locked), "old");
    require(chmod(fixture_path("locked"), 0755) == 0);
}

TEST(reading_stops_at_the_limit_and_names_the_cause)
{
    Bytes bytes = {0};
    Error error;
    assert_false(file_read("/dev/zero", MEBIBYTE, &bytes, &error));
    assert_contains(error.message, "limit of 1 MiB");
    assert_false(file_read(fixture_path(""), MEBIBYTE, &bytes, &error));
    assert_contains(error.message, "Is a directory");
    assert_string_equal(fixture_keep(file_read_text(fixture_file("bom", "\uFEFFtext"), &error)),
                        "text");
    assert_null(file_read_text(fixture_file("latin", "caf\xe9"), &error));
    assert_contains(error.message, "UTF-8");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(saving_keeps_permissions_and_follows_links),
        cmocka_unit_test(a_dangling_link_gets_its_target_and_a_loop_an_error),
        cmocka_unit_test(a_full_disk_leaves_the_old_file_and_no_draft),
        cmocka_unit_test(a_kill_in_mid_write_leaves_the_old_file),
        cmocka_unit_test(a_read_only_folder_or_file_is_left_alone),
        cmocka_unit_test(reading_stops_at_the_limit_and_names_the_cause),
    };
    return RUN_TESTS(tests);
}
