#version 450
#extension GL_EXT_scalar_block_layout : require
// Each way in which Metal declares a matrix, with computed indices. Padding keeps its words.
// validate: --scalar-block-layout
// target: vulkan1.2
layout(binding = 0, std430) buffer Data {
    int column, row;
    layout(row_major) mat2 transposed;
    layout(row_major) mat3x2 padded_rows;
    float results[4];
};
layout(binding = 1, std140) uniform Given { mat2 padded_columns; float spread[2][2]; };
layout(binding = 2, scalar) buffer Tight { float first; mat2x3 packed_columns; layout(row_major) mat2x3 packed_rows; };
// input: 1 0   1.0 2.0 3.0 4.0   0 0   1.0 2.0 3.0 77   4.0 5.0 6.0 78
// uniform: 1.0 2.0 _ _  3.0 4.0 _ _   5.0 _ _ _  6.0 _ _ _  7.0 _ _ _  8.0 _ _ _
// input@2: 9.0   1.0 2.0 3.0 4.0 5.0 6.0   0*6
shared mat2 kept[2];

void main()
{
    results[0] = transposed[column][row];
    results[1] = padded_rows[column + 1].y + padded_columns[column][row];
    results[2] = spread[column][row];
    transposed[row] = vec2(10, 30);
    padded_rows[column] = transposed * vec2(1, 0);
    kept[column] = padded_columns;
    results[3] = (kept[1] * vec2(1, 1)).y;
    // expect: 1 0   10.0 2.0 30.0 4.0   0 0   1.0 10.0 3.0 77   4.0 30.0 6.0 78   2.0 9.0 7.0 6.0
    packed_rows = packed_columns;
    packed_columns[column][row + 2] = first;
    // expect@2: 9.0   1.0 2.0 3.0 4.0 5.0 9.0   1.0 4.0 2.0 5.0 3.0 6.0
}
