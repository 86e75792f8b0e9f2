#define _POSIX_C_SOURCE 200809L /* getline */
#include "protocol.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void *allocate(size_t bytes) {
    void *memory = malloc(bytes + 1);
    if (!memory) {
        perror("malloc");
        exit(1);
    }
    return memory;
}

bool read_request(Request *request) {
    size_t capacity = 0;
    free(request->header);
    free(request->payload);
    *request = (Request){0};
    if (getline(&request->header, &capacity, stdin) < 0) return false;
    const char *id = find(request->header, "id"), *size = find(request->header, "bytes");
    if (!id || !size) {
        fprintf(stderr, "not a request: %s", request->header);
        exit(1);
    }
    size_t bytes = strtoull(size, NULL, 10);
    request->id = atol(id);
    request->payload = allocate(bytes);
    return fread(request->payload, 1, bytes, stdin) == bytes;
}

const char *find(const char *from, const char *key) {
    char pattern[64];
    int length = snprintf(pattern, sizeof pattern, "\"%s\":", key);
    const char *found = from ? strstr(from, pattern) : NULL;
    return found ? found + length : NULL;
}

const char *attribute(const Request *request, const char *name) { return find(find(request->header, "attrs"), name); }

bool is(const char *value, const char *text) {
    size_t length = strlen(text);
    return value && value[0] == '"' && !strncmp(value + 1, text, length) && value[length + 1] == '"';
}

int integers(const char *value, long *numbers, int most) {
    int count = 0, depth = 0;
    do {
        if (*value == '-' || isdigit((unsigned char)*value)) {
            char *end;
            long number = strtol(value, &end, 10);
            if (count < most) numbers[count++] = number;
            value = end;
        } else {
            depth += (*value == '[') - (*value == ']');
            value++;
        }
    } while (depth > 0);
    return count;
}

bool operand(const Request *request, const char *name, Tensor *tensor) {
    const char *entry = find(request->header, "name");
    while (entry && !is(entry, name)) entry = find(entry, "name");
    if (!entry) return false;
    sscanf(find(entry, "dtype"), "\"%15[^\"]", tensor->dtype);
    const char *bits = strpbrk(tensor->dtype, "123456789");
    tensor->width = bits ? (size_t)atoi(bits) / 8 : 1;
    tensor->rank = integers(find(entry, "shape"), tensor->shape, MAX_RANK);
    tensor->data = request->payload + strtoull(find(entry, "offset"), NULL, 10);
    return true;
}

size_t elements(const Tensor *tensor) {
    size_t count = 1;
    for (int axis = 0; axis < tensor->rank; axis++) count *= (size_t)tensor->shape[axis];
    return count;
}

void reply_ok(const Request *request, const char *fields) {
    printf("{\"id\":%ld,\"status\":\"ok\"%s}\n", request->id, fields);
    fflush(stdout);
}

void reply_refusal(const Request *request, const char *status, const char *message) {
    printf("{\"id\":%ld,\"status\":\"%s\",\"message\":\"%s\"}\n", request->id, status, message);
    fflush(stdout);
}

void reply_tensor(const Request *request, const Tensor *tensor) {
    printf("{\"id\":%ld,\"status\":\"ok\",\"outputs\":[{\"dtype\":\"%s\",\"shape\":[", request->id, tensor->dtype);
    for (int axis = 0; axis < tensor->rank; axis++) printf("%s%ld", axis ? "," : "", tensor->shape[axis]);
    printf("]}]}\n");
    fwrite(tensor->data, tensor->width, elements(tensor), stdout);
    printf("end\n");
    fflush(stdout);
}
