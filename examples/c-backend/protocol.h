/* opcert's protocol, version 1, on stdin and stdout: see docs/protocol.md. Needs a little-endian host. */
#ifndef PROTOCOL_H
#define PROTOCOL_H

#include <stdbool.h>
#include <stddef.h>

#define MAX_RANK 32

typedef struct {
    long id;
    char *header, *payload;
} Request;

typedef struct {
    char dtype[16];
    size_t width; /* bytes in an element */
    int rank;
    long shape[MAX_RANK];
    char *data; /* not aligned: use memcpy */
} Tensor;

/* Replaces `request`, which starts as zeros. False when stdin has ended. */
bool read_request(Request *request);

/* Where the value of the first `key` at or after `from` starts, or NULL. */
const char *find(const char *from, const char *key);
const char *attribute(const Request *request, const char *name);
/* Whether a value is the string `text`. */
bool is(const char *value, const char *text);
/* Reads a number, or a list of numbers of any depth, and returns how many there were. */
int integers(const char *value, long *numbers, int most);
/* An operand of a run. False if it is absent. */
bool operand(const Request *request, const char *name, Tensor *tensor);

size_t elements(const Tensor *tensor);
void *allocate(size_t bytes);

/* `fields` is JSON that starts with a comma, or is empty. `message` must need no escapes. */
void reply_ok(const Request *request, const char *fields);
void reply_refusal(const Request *request, const char *status, const char *message);
void reply_tensor(const Request *request, const Tensor *tensor);

#endif
