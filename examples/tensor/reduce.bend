# Ordered sums, and reduce-to-shape: the opposite of broadcasting, and so its gradient.
#
# F32 addition is not associative, so a sum is only defined once its order is. Every sum here starts at +0.0 and adds in
# increasing row-major index.

import Base
import ./facts.bend as Facts
import ./shape.bend as Shape
import ./broadcast.bend as Broadcast
import ./storage.bend as Storage

def sum_from(values: List<&2, F32>, total: F32) -> F32:
  match values:
    case []:
      total
    case value <> rest:
      sum_from(rest, F32.add(total, value))

def sum(tensor: Storage.Tensor) -> F32:
  sum_from(Storage.cells(tensor), 0.0)

# ---- Specification: one cell at a time ----

def keep_if(keep: Bool, value: F32, rest: List<&2, F32>) -> List<&2, F32>:
  match keep:
    case False{}:
      rest
    case True{}:
      value <> rest

# The fiber of a cell of `small`: the values that would read it, were `small` broadcast to `large`.
# `values` are the cells of the large tensor from number `index` on.
def fiber(values: List<&2, F32>, +index: Nat, +small: List<&2, Nat>, +large: List<&2, Nat>, +cell: Nat) ->
  List<&2, F32>:
  match values:
    case []:
      []
    case value <> rest:
      keep_if(Nat.is_eq(Broadcast.source(small, large, index), cell), value, fiber(rest, 1n+index, small, large, cell))

def fiber_sum(+tensor: Storage.Tensor, target: Shape.Shape, cell: Nat) -> F32:
  sum_from(fiber(Storage.cells(tensor), 0n, Shape.dims(target), Storage.dims(tensor), cell), 0.0)

# ---- Implementation: one pass, which adds each value to the cell that it belongs to ----

def add_to(old: Maybe<&2, F32>, totals: Storage.Tensor, cell: Nat, value: F32) -> Storage.Tensor:
  match old:
    case None{}:
      totals
    case Some{total}:
      Storage.put(totals, cell, F32.add(total, value))

def accumulate(+totals: Storage.Tensor, +cell: Nat, value: F32) -> Storage.Tensor:
  add_to(Storage.read(totals, cell), totals, cell, value)

def scatter(values: List<&2, F32>, +index: Nat, +small: List<&2, Nat>, +large: List<&2, Nat>, totals: Storage.Tensor) ->
  Storage.Tensor:
  match values:
    case []:
      totals
    case value <> rest:
      scatter(rest, 1n+index, small, large, accumulate(totals, Broadcast.source(small, large, index), value))

# The caller must show that the shapes fit. That proof is erased: it costs nothing at run time.
def reduce(+tensor: Storage.Tensor, +target: Shape.Shape, -fits: Broadcast.Stretches(target, Storage.shape(tensor))) ->
  Storage.Tensor:
  scatter(Storage.cells(tensor), 0n, Shape.dims(target), Storage.dims(tensor), Storage.zeros(target))

# None unless the target could be broadcast to the tensor's shape.
def reduce_to(+tensor: Storage.Tensor, +target: Shape.Shape) -> Maybe<&2, Storage.Tensor>:
  Maybe.map(&2, Broadcast.Stretches(target, Storage.shape(tensor)), Storage.Tensor,
    fits => reduce(tensor, target, fits),
    Facts.evidence(Broadcast.stretches(Shape.dims(target), Storage.dims(tensor))))
