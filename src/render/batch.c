#include "render/body.h"

#include "core/axes.h"
#include "render/gl.h"

static void add_point(Batch *batch, const Body *body) {
    if (batch->vertex_count == BATCH_VERTICES) {
        batch_flush(batch);
    }
    batch->vertices[batch->vertex_count++] =
        (Vertex){.position = body->position, .colour = body->colour};
}

static void add_mesh(Batch *batch, const Body *body, const Mesh *mesh) {
    const Array *indices = batch->mode == DRAW_LINES ? &mesh->edges : &mesh->triangles;
    if (batch->vertex_count + mesh->vertices.count > BATCH_VERTICES ||
        batch->index_count + indices->count > BATCH_INDICES) {
        batch_flush(batch);
    }
    const uint32_t *numbers = indices->items;
    for (size_t i = 0; i < indices->count; i++) {
        batch->indices[batch->index_count++] = batch->vertex_count + numbers[i];
    }
    const Axes axes = axes_from_angles(body->angles);
    const Vertex *vertices = mesh->vertices.items;
    for (size_t i = 0; i < mesh->vertices.count; i++) {
        Vertex vertex = vertices[i];
        vertex.position =
            vec3_along(body->position, axes_rotate(&axes, vertex.position), body->radius);
        vertex.normal = axes_rotate(&axes, vertex.normal);
        vertex.colour = colour_multiply(vertex.colour, body->colour);
        batch->vertices[batch->vertex_count++] = vertex;
    }
}

void batch_add(Batch *batch, const Body *body, const Mesh *mesh) {
    if (batch->mode == DRAW_POINTS) {
        add_point(batch, body);
    } else {
        add_mesh(batch, body, mesh);
    }
}

void batch_flush(Batch *batch) {
    if (batch->vertex_count == 0) {
        return;
    }
    vertices_bind(batch->vertices);
    if (batch->mode == DRAW_POINTS) {
        glDrawArrays(GL_POINTS, 0, (GLsizei)batch->vertex_count);
    } else {
        glDrawElements(batch->mode == DRAW_LINES ? GL_LINES : GL_TRIANGLES,
                       (GLsizei)batch->index_count, GL_UNSIGNED_INT, batch->indices);
    }
    batch->vertex_count = 0;
    batch->index_count = 0;
}
