/* The input half of terminal.h. Signals arrive only inside the wait, so none is missed. */
#include "tui/terminal/terminal_input.h"

#include "base/text/text.h"
#include "tui/terminal/decoder.h"
#include "tui/terminal/terminal.h"

#include <errno.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

enum {
    ESCAPE_DELAY = 25,  /* milliseconds, unless $ESCDELAY says otherwise */
    PASTE_DELAY = 2000, /* after which a paste without an end is taken as it is */
    READ_SIZE = 64 * 1024,
};

static const int CAUGHT[] = {SIGWINCH, SIGCONT, SIGTSTP, SIGHUP, SIGINT, SIGQUIT, SIGTERM};

static volatile sig_atomic_t resized, stopped, ending;
static struct sigaction old_actions[COUNT_OF(CAUGHT)];
static sigset_t old_mask;
static bool catching;
static bool stopped_alone; /* by a signal rather than by the key */
static Decoder decoder;
static int64_t escape_delay, last_read;

static void on_signal(int number)
{
    if (number == SIGWINCH || number == SIGCONT)
        resized = true;
    else if (number == SIGTSTP)
        stopped = true;
    else
        ending = number;
}

void signals_catch(void)
{
    sigset_t mask;
    sigemptyset(&mask);
    for (int32_t i = 0; i < COUNT_OF(CAUGHT); i++) {
        sigaction(CAUGHT[i], &(struct sigaction){.sa_handler = on_signal}, &old_actions[i]);
        sigaddset(&mask, CAUGHT[i]);
    }
    sigprocmask(SIG_BLOCK, &mask, &old_mask);
    catching = true;
    const char *delay = getenv("ESCDELAY");
    if (!delay || !text_to_int64(delay, &escape_delay))
        escape_delay = ESCAPE_DELAY;
    escape_delay = MAXIMUM(0, MINIMUM(escape_delay, PASTE_DELAY));
}

void signals_release(void)
{
    if (!catching)
        return;
    catching = false;
    sigprocmask(SIG_SETMASK, &old_mask, NULL);
    for (int32_t i = 0; i < COUNT_OF(CAUGHT); i++)
        sigaction(CAUGHT[i], &old_actions[i], NULL);
    decoder_free(&decoder);
}

void signals_stop_process(void)
{
    struct sigaction caught;
    sigset_t blocked;
    sigaction(SIGTSTP, &(struct sigaction){.sa_handler = SIG_DFL}, &caught);
    sigprocmask(SIG_SETMASK, &old_mask, &blocked);
    /* The key stops the whole job, since a script or make may have started this program. */
    kill(stopped_alone ? getpid() : 0, SIGTSTP);
    sigprocmask(SIG_SETMASK, &blocked, NULL);
    sigaction(SIGTSTP, &caught, NULL);
    resized = stopped_alone = false;
}

int terminal_ending_signal(void)
{
    return ending;
}

int64_t terminal_clock(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

/* False if neither bytes nor a signal came in time. */
static bool read_more(int64_t timeout)
{
    static char bytes[READ_SIZE];
    struct pollfd input = {.fd = STDIN_FILENO, .events = POLLIN};
    const struct timespec span = {timeout / 1000, timeout % 1000 * 1000000};
    const int ready = ppoll(&input, 1, timeout == NONE ? NULL : &span, &old_mask);
    if (ready <= 0)
        return ready < 0;
    const ssize_t size = read(STDIN_FILENO, bytes, sizeof bytes);
    if (size > 0)
        decoder_feed(&decoder, bytes, (int32_t)size);
    else if (size == 0 || errno != EAGAIN)
        ending = SIGHUP;
    last_read = terminal_clock();
    return true;
}

static Wakeup take_signal(void)
{
    if (ending)
        return WAKEUP_END;
    const Wakeup wakeup = stopped ? WAKEUP_SUSPEND : WAKEUP_RESIZE;
    stopped_alone = stopped;
    stopped = resized = false;
    return wakeup;
}

Wakeup terminal_wait(int64_t timeout, Event *event)
{
    const int64_t deadline = terminal_clock() + timeout;
    while (!decoder_next(&decoder, false, event)) {
        if (ending || stopped || resized)
            return take_signal();
        const int64_t now = terminal_clock();
        const int64_t left = timeout == NONE ? NONE : MAXIMUM(deadline - now, 0);
        const int64_t patience =
            MAXIMUM(last_read + (decoder.pasting ? PASTE_DELAY : escape_delay) - now, 0);
        const bool unfinished = decoder_is_waiting(&decoder) && (left == NONE || patience <= left);
        if (!read_more(unfinished ? patience : left))
            return unfinished && decoder_next(&decoder, true, event) ? WAKEUP_EVENT
                                                                     : WAKEUP_TIMEOUT;
    }
    return WAKEUP_EVENT;
}
