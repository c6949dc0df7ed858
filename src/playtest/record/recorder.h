/* Writes down one visit as it happens. It notes nothing about the person, not even the date. */
#ifndef BINDER_PLAYTEST_RECORD_RECORDER_H
#define BINDER_PLAYTEST_RECORD_RECORDER_H

#include "age/plan/binding.h"
#include "playtest/record/visit_format.h"

/* Every function takes NULL for a visit that is not recorded, and then does nothing. */
typedef struct Recorder Recorder;

/* Makes the folder if need be. Fails if no file could be made in it. */
bool recorder_prepare(const char *folder, Error *error);

/* Begins a visit, whose times it reads from `*clock` in milliseconds. NULL for a NULL folder. */
Recorder *recorder_open(const char *folder, VisitMode mode, const int64_t *clock);

/* A fresh book takes the place of any other. `kind` is "theme" or "task", or NULL like the name. */
void record_book(Recorder *recorder, const Binding *binding, const char *kind, const char *name);

/* An edit, a fix or an undo, by the action of that name, with the diagnostics that came and went.
 */
void record_change(Recorder *recorder, const Binding *binding, Happening how, const char *action);

/*
 * To be told each change of the search box, and "" when it is left. It keeps the queries that the
 * visitor meant: those that stood for a while, and the last one that was typed before a fresh
 * start.
 */
void record_query(Recorder *recorder, const char *query, int32_t matches);

/* Writes a query that has stood long enough. Returns the milliseconds until one has, or NONE. */
int64_t recorder_tick(Recorder *recorder);

/* A hint, a solved task, a refusal or a remark. The text may be NULL. */
void record_note(Recorder *recorder, Happening what, const char *text);

/* They stepped into the Age. Returns a path for its postcard, which the caller frees; or NULL. */
char *record_finished(Recorder *recorder, const Binding *binding);

/* Why lines are waiting to be written, as "No space left on device"; or NULL. */
const char *recorder_trouble(const Recorder *recorder);

/* Ends the visit for that reason, and frees the recorder. */
void recorder_close(Recorder *recorder, const char *reason);

#endif
