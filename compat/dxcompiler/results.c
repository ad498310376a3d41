#include "results.h"

enum { OUTPUT_COUNT = 2 };

typedef struct HeldOutput {
    OutputKind kind;
    Blob *blob, *name;
} HeldOutput;

struct Result {
    Object object;
    Status status;
    OutputKind primary;
    HeldOutput outputs[OUTPUT_COUNT]; /* in the order of their kinds */
    uint32_t output_count;
};

static const HeldOutput *find_output(const Result *result, OutputKind kind)
{
    for (uint32_t i = 0; i < result->output_count; i++)
        if (result->outputs[i].kind == kind)
            return &result->outputs[i];
    return NULL;
}

static Status share_output(const Result *result, OutputKind kind, void **blob)
{
    if (!blob)
        return STATUS_BAD_ARGUMENT;
    const HeldOutput *output = find_output(result, kind);
    *blob = output ? output->blob : NULL;
    retain(*blob);
    return STATUS_OK;
}

static Status METHOD get_status(Result *self, Status *status)
{
    if (!status)
        return STATUS_BAD_ARGUMENT;
    *status = self->status;
    return STATUS_OK;
}

static Status METHOD get_result(Result *self, void **blob)
{
    return share_output(self, self->primary, blob);
}

static Status METHOD get_error_buffer(Result *self, void **blob)
{
    return share_output(self, OUTPUT_ERRORS, blob);
}

static ComBool METHOD has_output(Result *self, OutputKind kind)
{
    return find_output(self, kind) != NULL;
}

static Status METHOD get_output(Result *self, OutputKind kind, const Guid *id, void **blob, void **name)
{
    const HeldOutput *output = find_output(self, kind);
    if (name)
        *name = NULL;
    if (blob)
        *blob = NULL;
    if (!output || !blob)
        return STATUS_BAD_ARGUMENT;
    Status status = object_query(output->blob, id, blob);
    if (name && !has_failed(status)) {
        *name = output->name;
        retain(*name);
    }
    return status;
}

static uint32_t METHOD get_output_count(Result *self)
{
    return self->output_count;
}

static OutputKind METHOD get_output_by_index(Result *self, uint32_t index)
{
    return index < self->output_count ? self->outputs[index].kind : OUTPUT_NONE;
}

static OutputKind METHOD get_primary_output(Result *self)
{
    return self->primary;
}

static void destroy_result(void *object)
{
    Result *result = object;
    for (uint32_t i = 0; i < result->output_count; i++) {
        release(result->outputs[i].blob);
        release(result->outputs[i].name);
    }
}

static const Method result_methods[] = {
    UNKNOWN_METHODS,
    /* IDxcOperationResult */
    (Method)get_status,
    (Method)get_result,
    (Method)get_error_buffer,
    /* IDxcResult */
    (Method)has_output,
    (Method)get_output,
    (Method)get_output_count,
    (Method)get_output_by_index,
    (Method)get_primary_output,
};

static const Class result_class = {
    sizeof(Result),
    destroy_result,
    {{result_methods, {"cedb484a-d4e9-445a-b991-ca21ca157dc2", "58346cda-dde7-4497-9461-6f87af5e0659"}}}};

static bool hold_output(Result *result, Output *output)
{
    if (output->kind == OUTPUT_NONE)
        return true;
    HeldOutput *held = &result->outputs[result->output_count++];
    held->kind = output->kind;
    if (output->kind == OUTPUT_OBJECT)
        held->blob = blob_of_bytes(&output->bytes, CODE_PAGE_UNKNOWN);
    else
        held->blob = blob_of_utf8(&output->bytes);
    if (output->name) {
        Buffer name = {0};
        buffer_add(&name, output->name);
        held->name = blob_of_wide(&name);
    }
    return held->blob && (held->name || !output->name);
}

Result *new_result(Status status, Output product, Output errors)
{
    Result *result = new_object(&result_class);
    bool errors_come_first = errors.kind < product.kind;
    bool is_whole = result && hold_output(result, errors_come_first ? &errors : &product) &&
                    hold_output(result, errors_come_first ? &product : &errors);
    buffer_free(&product.bytes);
    buffer_free(&errors.bytes);
    if (!is_whole) {
        release(result);
        return NULL;
    }
    result->status = status;
    result->primary = product.kind;
    return result;
}

Result *new_refusal(Status status, Buffer *message)
{
    return new_result(status, (Output){OUTPUT_NONE}, (Output){OUTPUT_ERRORS, *message});
}
