// Names that are used before they are declared, and that hide others.
@compute @workgroup_size(width)
fn main(@builtin(local_invocation_index) index: u32) {
  var sum = 0.0;
  for (var index = index; index < count; index++) {
    let min = read(&cells[index].value);
    sum += min;
  }
  cells[index] = Cell(min(sum, 1.0));
}

fn read(place: ptr<storage, Real, read_write>) -> Real { return *place; }

@group(0) @binding(0) var<storage, read_write> cells: array<Cell, count>;
struct Cell { value: Real }
alias Real = f32;
const count = width * 2;
const width = 4u;
