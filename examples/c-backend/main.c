/* An eager backend: it keeps nothing between requests, since a run repeats its node. */
#include <stdlib.h>

#include "kernels.h"

static Kernel *kernel_for(const Request *request) {
    const char *op = find(request->header, "op");
    if (find(request->header, "zero_point")) return NULL; /* quantized */
    return is(op, "conv2d") ? conv2d : is(op, "roll") ? roll : NULL;
}

static void run(const Request *request, Kernel *kernel) {
    Tensor y = {0};
    const char *rejection = kernel(request, &y);
    if (rejection) reply_refusal(request, "rejected", rejection);
    else reply_tensor(request, &y);
    free(y.data);
}

int main(void) {
    Request request = {0};
    while (read_request(&request)) {
        const char *kind = find(request.header, "request");
        Kernel *kernel = kernel_for(&request);
        if (is(kind, "hello")) reply_ok(&request, ",\"protocol\":1,\"description\":{\"kernels\":\"portable C\"}");
        else if (kernel && is(kind, "compile")) reply_ok(&request, "");
        else if (kernel && is(kind, "run")) run(&request, kernel);
        else reply_refusal(&request, "unsupported", "only conv2d and roll, without quantization");
    }
    return 0;
}
