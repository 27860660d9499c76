# Ties the library to the reference tensor evaluator. These laws have no proofs: `rebend replay` tests them.
#
# PROOF.bend shows that the code meets its specification. This file asks whether the specification is right.

import Base
import rebend-tensor@1.0.0.0/tensor.bend as Ref
import ./facts.bend as Facts
import ./shape.bend as Shape
import ./broadcast.bend as Broadcast
import ./storage.bend as Storage
import ./elementwise.bend as Elementwise
import ./reduce.bend as Reduce

def view(+tensor: Storage.Tensor) -> Ref.Tensor:
  Ref.Tensor{Storage.dims(tensor), Storage.cells(tensor)}

def view_result(result: Maybe<&2, Storage.Tensor>) -> Maybe<&2, Ref.Tensor>:
  Maybe.map(&2, Storage.Tensor, Ref.Tensor, tensor => view(tensor), result)

def reference(operation: Elementwise.Operation, a: Ref.Tensor, b: Ref.Tensor) -> Maybe<&2, Ref.Tensor>:
  match operation:
    case Elementwise.Add{}:
      Ref.add(a, b)
    case Elementwise.Sub{}:
      Ref.sub(a, b)
    case Elementwise.Mul{}:
      Ref.mul(a, b)

# A plan's output may be larger than its inputs need, so the result is stretched to it.
def planned(operation: Elementwise.Operation, plan: Broadcast.Plan, left: Storage.Tensor, right: Storage.Tensor) ->
  Maybe<&2, Ref.Tensor>:
  do Maybe<&2, Ref.Tensor>:
    result : Ref.Tensor <- reference(operation, view(left), view(right))
    Ref.broadcast_to(result, Broadcast.output_dims(plan))

# ---- The specification ----
#
# Each left side is a def applied to the law's own variables. That binds the def: whenever a proof that is being
# replayed calls it, on arguments that meet the hypotheses, the result is compared with the right side.

law expected_is_reference_cell:
  for +operation: Elementwise.Operation
  for +plan: Broadcast.Plan
  for +left: Storage.Tensor
  for +right: Storage.Tensor
  for +index: Nat
  for left_fits: {Storage.dims(left) == Broadcast.left_dims(plan) : List<&2, Nat>}
  for right_fits: {Storage.dims(right) == Broadcast.right_dims(plan) : List<&2, Nat>}
  {Elementwise.expected(operation, plan, left, right, index) == Ref.cell(planned(operation, plan, left, right), index)
    : Maybe<&2, F32>}

law fiber_sum_is_reference_cell:
  for +tensor: Storage.Tensor
  for +target: Shape.Shape
  for +cell: Nat
  for fits: Broadcast.Stretches(target, Storage.shape(tensor))
  for inside: Facts.Less(cell, Shape.count(target))
  {Reduce.fiber_sum(tensor, target, cell)
    == Maybe.default(&2, F32, Ref.cell(Ref.reduce_to(view(tensor), Shape.dims(target)), cell), 0.0) : F32}

law sum_is_reference_sum:
  for +tensor: Storage.Tensor
  {Reduce.sum(tensor) == Ref.scalar(Ref.sum(view(tensor))) : F32}

# ---- Whole results, refusals included ----

law plan_has_reference_shape:
  for +left: Shape.Shape
  for +right: Shape.Shape
  {Maybe.map(&2, Broadcast.Plan, List<&2, Nat>, plan => Broadcast.output_dims(plan), Broadcast.plan(left, right))
    == Ref.broadcast_shape(Shape.dims(left), Shape.dims(right)) : Maybe<&2, List<&2, Nat>>}

law apply_is_reference:
  for +operation: Elementwise.Operation
  for +left: Storage.Tensor
  for +right: Storage.Tensor
  {view_result(Elementwise.apply(operation, left, right)) == reference(operation, view(left), view(right))
    : Maybe<&2, Ref.Tensor>}

law reduce_to_is_reference:
  for +tensor: Storage.Tensor
  for +target: Shape.Shape
  {view_result(Reduce.reduce_to(tensor, target)) == Ref.reduce_to(view(tensor), Shape.dims(target))
    : Maybe<&2, Ref.Tensor>}

# ---- True of binary32, bit for bit, though no proof can show it ----

law add_commutes:
  for +a: F32
  for +b: F32
  {F32.add(a, b) == F32.add(b, a) : F32}

law sub_adds_the_negation:
  for +a: F32
  for +b: F32
  {F32.sub(a, b) == F32.add(a, F32.neg(b)) : F32}
