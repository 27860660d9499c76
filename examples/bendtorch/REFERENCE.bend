# Ties bendtorch (github.com/aaaxn/bendtorch) to the reference tensor evaluator. The imports expect this file in that
# library's src/tensor/. These laws have no proofs: `rebend replay` tests them.

import Base
import rebend-tensor@1.0.0.0/tensor.bend as Ref
import ../shape/core.bend as Shape
import ./core.bend as Core
import ./elementwise.bend as Elementwise

# ---- The library's tensors, as the reference sees them ----

def dimensions(tensor: Core.Dynamic) -> List<&2, U32>:
  Core.Packed{shape, _} = tensor
  Shape.dimensions(shape)

# A read hands the tensor back, for the next one. A read that fails cuts the list short, so the view is malformed.
def keep_read(rest: Core.Dynamic -> List<&2, F32>, read: Core.Dynamic & Result<&2, &2, Core.Error, F32>) ->
  List<&2, F32>:
  (tensor, result) = read
  match result:
    case Fail{error}:
      []
    case Done{value}:
      value <> rest(tensor)

def read_cells(count: Nat, +index: U32, tensor: Core.Dynamic) -> List<&2, F32>:
  match count:
    case 0n:
      []
    case 1n+remaining:
      keep_read(next => read_cells(remaining, U32.inc(index), next), Core.read_dynamic(tensor, index))

def view(tensor: Core.Dynamic) -> Ref.Tensor:
  Core.Packed{+shape, cells} = tensor
  Ref.Tensor{Shape.extents(shape), read_cells(Shape.elements(shape), 0, Core.Packed{shape, cells})}

# ---- Elementwise operations ----

def is_add_sub_or_mul(operation: Elementwise.Operation) -> Bool:
  match operation:
    case Elementwise.Add{}:
      True{}
    case Elementwise.Sub{}:
      True{}
    case Elementwise.Mul{}:
      True{}
    case _:
      False{}

def reference(operation: Elementwise.Operation, a: Ref.Tensor, b: Ref.Tensor) -> Maybe<&2, Ref.Tensor>:
  match operation:
    case Elementwise.Add{}:
      Ref.add(a, b)
    case Elementwise.Sub{}:
      Ref.sub(a, b)
    case Elementwise.Mul{}:
      Ref.mul(a, b)
    case _:
      None{}

# Binds Elementwise.expected, the specification that the library's elementwise theorems are stated against.
law expected_is_reference_cell:
  for +operation: Elementwise.Operation
  for +plan: Shape.BroadcastPlan
  for left: Core.Dynamic
  for right: Core.Dynamic
  for +index: U32
  for covered: {is_add_sub_or_mul(operation) == True{} : Bool}
  for left_fits: {dimensions(left) == Shape.dimensions(Shape.left_shape(plan)) : List<&2, U32>}
  for right_fits: {dimensions(right) == Shape.dimensions(Shape.right_shape(plan)) : List<&2, U32>}
  {Elementwise.expected(operation, plan, left, right, index)
    == Ref.cell(reference(operation, view(left), view(right)), U32.to_nat(index)) : Maybe<&2, F32>}

# ---- Broadcast shapes ----

def reference_shape(left: Shape.Shape, right: Shape.Shape) -> Maybe<&2, List<&2, Nat>>:
  Ref.broadcast_shape(Shape.extents(left), Shape.extents(right))

# Every plan, however it was made, has the reference's output.
law plan_output_is_reference_shape:
  for +plan: Shape.BroadcastPlan
  {Some{Shape.extents(Shape.output_shape(plan))} == reference_shape(Shape.left_shape(plan), Shape.right_shape(plan))
    : Maybe<&2, List<&2, Nat>>}

def output_or_error(result: Result<&2, &2, Shape.Error, Shape.BroadcastPlan>) ->
  Result<&2, &2, Shape.Error, List<&2, Nat>>:
  match result:
    case Fail{error}:
      Fail{error}
    case Done{plan}:
      Done{Shape.extents(Shape.output_shape(plan))}

# The reference's answer in the library's terms. The library also refuses a shape of more than 2^20 cells.
def as_library_result(dims: Maybe<&2, List<&2, Nat>>) -> Result<&2, &2, Shape.Error, List<&2, Nat>>:
  match dims:
    case None{}:
      Fail{Shape.IncompatibleBroadcast{}}
    case Some{+output}:
      Bool.pick(Result<&2, &2, Shape.Error, List<&2, Nat>>, Nat.is_le(Shape.numel(output), 1048576n),
        Done{output}, Fail{Shape.CapacityExceeded{}})

# The library calls two shapes incompatible exactly when the reference does, and otherwise agrees on the output.
law broadcast_checked_is_reference_shape:
  for +left: Shape.Shape
  for +right: Shape.Shape
  {output_or_error(Shape.broadcast_checked(left, right)) == as_library_result(reference_shape(left, right))
    : Result<&2, &2, Shape.Error, List<&2, Nat>>}
