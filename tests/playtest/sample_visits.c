#include "tests/playtest/sample_visits.h"

#include "base/text/text.h"
#include "tests/support/check.h"
#include "tests/support/fixture.h"

#include <glob.h>

int64_t sample_clock;

Recorder *sample_recorder(const char *folder, VisitMode mode)
{
    Error error;
    require(recorder_prepare(fixture_path(folder), &error));
    return recorder_open(fixture_path(folder), mode, &sample_clock);
}

void sample_change(Recorder *recorder, int32_t seconds, Happening how, const char *pages)
{
    sample_clock += (int64_t)seconds * 1000;
    record_change(recorder, fixture_bind(TEXT_JOIN(fixture_arena(), "Link Panel;", pages)), how,
                  HAPPENING_NAMES[how]);
}

const char *sample_path(const char *folder)
{
    glob_t found;
    require(glob(fixture_path(TEXT_JOIN(fixture_arena(), folder, "/*.jsonl")), 0, NULL, &found) ==
            0);
    require(found.gl_pathc == 1);
    const char *path = text_copy(fixture_arena(), found.gl_pathv[0]);
    globfree(&found);
    return path;
}
