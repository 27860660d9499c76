# Tensors: a shape, and one F32 for each of its cells, in row-major order.

import Base
import ./facts.bend as Facts
import ./shape.bend as Shape

type Tensor is Data:
  Tensor{shape: Shape.Shape, cells: List<&2, F32>, full: {List.length(&2, F32, cells) == Shape.count(shape) : Nat}}

def shape(tensor: Tensor) -> Shape.Shape:
  Tensor{own, values, full} = tensor
  own

def dims(tensor: Tensor) -> List<&2, Nat>:
  Shape.dims(shape(tensor))

def cells(tensor: Tensor) -> List<&2, F32>:
  Tensor{own, values, full} = tensor
  values

# ---- Making tensors: each way must prove the field `full` ----

# None unless there is exactly one value for each cell.
def from_list(+sizes: List<&2, Nat>, +values: List<&2, F32>) -> Maybe<&2, Tensor>:
  +length = List.length(&2, F32, values)
  +count = Shape.product(sizes)
  do Maybe<&2, Tensor>:
    passed : Facts.Holds(Nat.is_eq(length, count)) <- Facts.evidence(Nat.is_eq(length, count))
    return Tensor{Shape.of(sizes), values, Facts.equal_from_test(length, count, passed)}

def zeros_length(count: Nat) -> {List.length(&2, F32, List.replicate(F32, count, 0.0)) == count : Nat}:
  match count:
    case 0n:
      {==}
    case 1n+p:
      %zeros_length(p) : {1n+List.length(&2, F32, List.replicate(F32, p, 0.0)) == 1n+_ : Nat}
      {==}

def zeros(+wanted: Shape.Shape) -> Tensor:
  Tensor{wanted, List.replicate(F32, Shape.count(wanted), 0.0), zeros_length(Shape.count(wanted))}

# ---- Reads and writes ----

# None past the last cell.
def read(tensor: Tensor, index: Nat) -> Maybe<&2, F32>:
  List.get(&2, F32, cells(tensor), index)

def set_keeps_length(values: List<&2, F32>, index: Nat, -value: F32) ->
  {List.length(&2, F32, List.set(&2, F32, values, index, value)) == List.length(&2, F32, values) : Nat}:
  match values, index:
    case [], _:
      {==}
    case first <> rest, 0n:
      {==}
    case first <> rest, 1n+p:
      %set_keeps_length(rest, p, value) : {1n+List.length(&2, F32, List.set(&2, F32, rest, p, value)) == 1n+_ : Nat}
      {==}

# Replaces one cell. Past the last cell, it changes nothing.
def put(tensor: Tensor, +index: Nat, value: F32) -> Tensor:
  Tensor{own, +values, full} = tensor
  changed = List.set(&2, F32, values, index, value)
  Tensor{own, changed,
    Equal.trans(Nat, List.length(&2, F32, changed), List.length(&2, F32, values), Shape.count(own),
      set_keeps_length(values, index, value), full)}

# Like put, but None past the last cell.
def write(+tensor: Tensor, +index: Nat, value: F32) -> Maybe<&2, Tensor>:
  Maybe.map(&2, F32, Tensor, old => put(tensor, index, value), read(tensor, index))
