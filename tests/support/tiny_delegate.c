/* An external delegate for LiteRT that takes one operator: MAXIMUM of two float32 tensors.
 *
 * Its option `fault` plants one:
 *   tail            the last element is the lesser, not the greater
 *   refuses         it fails when it is offered the node
 *   kernel_refuses  it takes the node, and its kernel fails to prepare
 *   short           it declines tensors of more than 8 elements, which is no fault, but shows what a resize does
 *
 * LiteRT's wheel has no headers, so the structures below declare as much of its C interface as is used.
 */
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

enum { OK = 0, FAILED = 1, FLOAT32 = 1, MAXIMUM = 55 };

typedef struct { int size, data[]; } Ints;
typedef struct { Ints *inputs, *outputs, *intermediates, *temporaries; void *state; } Node;
typedef struct { int type; float *data; Ints *dims; char skipped[16]; size_t bytes; char rest[64]; } Tensor;
typedef struct Context Context;

typedef struct Delegate {
    char *fault;
    int (*prepare)(Context *, struct Delegate *);
    void *unset[5];
} Delegate;

typedef struct { Delegate *delegate; Ints *nodes; } Partition;

typedef struct {
    void *(*init)(Context *, const char *, size_t);
    void (*free)(Context *, void *);
    int (*prepare)(Context *, Node *);
    int (*invoke)(Context *, Node *);
    void *profiling;
    int32_t builtin;
    const char *name;
    int version;
    void *unset[3];
} Kernel;

struct Context {
    size_t tensor_count;
    int (*plan)(Context *, Ints **);
    Tensor *tensors;
    void *self, *resize;
    void (*report)(Context *, const char *, ...);
    void *add_tensors;
    int (*node)(Context *, int, Node **, Kernel **);
    int (*replace)(Context *, Kernel, const Ints *, Delegate *);
};

typedef struct { const Delegate *delegate; int x, y, result; } State;

static int has(const Delegate *delegate, const char *fault) { return strcmp(delegate->fault, fault) == 0; }

static void *init(Context *context, const char *buffer, size_t length) {
    (void)length;
    const Partition *partition = (const Partition *)buffer;
    Node *node;
    Kernel *kernel;
    context->node(context, partition->nodes->data[0], &node, &kernel);
    State *state = malloc(sizeof *state);
    *state = (State){partition->delegate, node->inputs->data[0], node->inputs->data[1], node->outputs->data[0]};
    return state;
}

static void release(Context *context, void *state) {
    (void)context;
    free(state);
}

static int refuse(Context *context) {
    context->report(context, "the accelerator is busy");
    return FAILED;
}

static int prepare(Context *context, Node *node) {
    const State *state = node->state;
    return has(state->delegate, "kernel_refuses") ? refuse(context) : OK;
}

static int invoke(Context *context, Node *node) {
    const State *state = node->state;
    const float *x = context->tensors[state->x].data, *y = context->tensors[state->y].data;
    Tensor *result = &context->tensors[state->result];
    size_t count = result->bytes / sizeof(float);
    for (size_t i = 0; i < count; i++) {
        int wrong = i + 1 == count && has(state->delegate, "tail");
        result->data[i] = (x[i] > y[i] || x[i] != x[i]) != wrong ? x[i] : y[i];
    }
    return OK;
}

static int takes(Context *context, const Delegate *delegate, int index) {
    Node *node;
    Kernel *kernel;
    context->node(context, index, &node, &kernel);
    if (kernel->builtin != MAXIMUM) return 0;
    const Tensor *x = &context->tensors[node->inputs->data[0]], *y = &context->tensors[node->inputs->data[1]];
    if (x->type != FLOAT32 || (has(delegate, "short") && x->bytes > 8 * sizeof(float))) return 0;
    return x->dims->size == y->dims->size && !memcmp(x->dims->data, y->dims->data, x->dims->size * sizeof(int));
}

/* It claims the first node that it can compute, and no other. */
static int claim(Context *context, Delegate *delegate) {
    Kernel kernel = {.init = init, .free = release, .prepare = prepare, .invoke = invoke, .name = "tiny delegate"};
    Ints *plan;
    context->plan(context, &plan);
    for (int i = 0; i < plan->size; i++) {
        if (!takes(context, delegate, plan->data[i])) continue;
        if (has(delegate, "refuses")) return refuse(context);
        int one[] = {1, plan->data[i]};
        return context->replace(context, kernel, (const Ints *)one, delegate);
    }
    return OK;
}

Delegate *tflite_plugin_create_delegate(char **keys, char **values, int count, void (*report)(const char *)) {
    if (count > 1 || (count == 1 && strcmp(keys[0], "fault") != 0)) {
        report("the only option is fault");
        return NULL;
    }
    Delegate *delegate = malloc(sizeof *delegate);
    *delegate = (Delegate){.fault = strdup(count ? values[0] : ""), .prepare = claim};
    return delegate;
}

void tflite_plugin_destroy_delegate(Delegate *delegate) {
    if (delegate) free(delegate->fault);
    free(delegate);
}
