#include "tests/support/run.h"

#include "base/text/text.h"
#include "tests/support/check.h"
#include "tests/support/fixture.h"

#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

enum { CANNOT_RUN = 127, SIGNALLED = 128, MOST_ARGUMENTS = 64 };

Outcome run_program(const char *input, const char *const arguments[])
{
    const char *in = fixture_file(".stdin", input ? input : "");
    const char *out = fixture_path(".stdout");
    const char *err = fixture_path(".stderr");
    const char *path = TEXT_JOIN(fixture_arena(), fixture_build_path(":"), getenv("PATH"));
    fflush(NULL);
    const pid_t child = fork();
    require(child >= 0);
    if (child == 0) {
        setenv("LC_ALL", "C.UTF-8", true);
        setenv("PATH", path, true);
        unsetenv("NO_COLOR");
        if (chdir(fixture_path("")) == 0 && freopen(in, "r", stdin) && freopen(out, "w", stdout) &&
            freopen(err, "w", stderr))
            execvp(arguments[0], (char *const *)arguments);
        _exit(CANNOT_RUN);
    }
    int status = 0;
    require(waitpid(child, &status, 0) == child);
    return (Outcome){WIFEXITED(status) ? WEXITSTATUS(status) : SIGNALLED + WTERMSIG(status),
                     fixture_read(out), fixture_read(err)};
}

Outcome run_binder(const char *input, const char *const arguments[])
{
    const char *line[MOST_ARGUMENTS + 2] = {fixture_build_path("binder")};
    for (int32_t i = 0; arguments[i]; i++) {
        require(i < MOST_ARGUMENTS);
        line[i + 1] = arguments[i];
    }
    return run_program(input, line);
}

Outcome run_shell(const char *script)
{
    return run_program(NULL, (const char *const[]){"/bin/sh", "-c", script, NULL});
}

const cJSON *parsed_json(const char *text)
{
    Error error;
    cJSON **kept = ARENA_NEW(fixture_arena(), cJSON *, 1);
    *kept = json_parse(text, strlen(text), &error);
    if (!*kept)
        fail_msg("%s:\n%s", error.message, text);
    return *kept;
}

const char *json_at(const char *text, const char *path)
{
    const cJSON *json = parsed_json(text);
    char *rest = text_copy(fixture_arena(), path);
    while (json && rest) {
        const char *step = strsep(&rest, ".");
        int64_t index = 0;
        json = cJSON_IsArray(json) && text_to_int64(step, &index)
                   ? cJSON_GetArrayItem(json, (int)index)
                   : cJSON_GetObjectItemCaseSensitive(json, step);
    }
    return json ? fixture_keep(cJSON_PrintUnformatted(json)) : "";
}
