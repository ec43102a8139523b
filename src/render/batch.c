#include "render/body.h"

#include "render/gl.h"

/// Where a rotation takes the x, y and z axes.
typedef struct Axes {
    Vec3 x, y, z;
} Axes;

/// The rotation that glRotatef makes about x, then y, then z.
static Axes axes_from_angles(Vec3 angles) {
    if (angles.x == 0 && angles.y == 0 && angles.z == 0) {
        return (Axes){{1, 0, 0}, {0, 1, 0}, {0, 0, 1}};
    }
    const float sx = sinf(radians(angles.x));
    const float cx = cosf(radians(angles.x));
    const float sy = sinf(radians(angles.y));
    const float cy = cosf(radians(angles.y));
    const float sz = sinf(radians(angles.z));
    const float cz = cosf(radians(angles.z));
    return (Axes){{cy * cz, cx * sz + sx * sy * cz, sx * sz - cx * sy * cz},
                  {-cy * sz, cx * cz - sx * sy * sz, sx * cz + cx * sy * sz},
                  {sy, -sx * cy, cx * cy}};
}

static Vec3 rotate(const Axes *axes, Vec3 v) {
    return vec3_along(vec3_along(vec3_scale(axes->x, v.x), axes->y, v.y), axes->z, v.z);
}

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
        vertex.position = vec3_along(body->position, rotate(&axes, vertex.position), body->radius);
        vertex.normal = rotate(&axes, vertex.normal);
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
