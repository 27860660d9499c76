# Native arithmetic must leave to unfolding whatever is not a closed number.
import Base

def same(-A: Type, a: A) -> A: a

def is_zero(n: Nat) -> Bool:
  match n:
    case 0n: True{}
    case 1n+p: False{}

def with_low_bit(b: Bool, w: U32) -> U32:
  U32{WCon{_, high}} = w
  U32{WCon{b, high}}

def with_high_bits(high: Word(31n)) -> U32: U32{WCon{True{}, high}}

def zeros(n: Nat, end: Word(0n)) -> Word(n):
  match n:
    case 0n: end
    case 1n+p: WCon{False{}, zeros(p, end)}

def open_end(-end: Word(0n)) -> {U32.mod(U32{zeros(32n, end)}, 0) == 0 : U32}: {==}  #! not-equal
def half_opened() -> {U32.inc(with_low_bit(True{}, 3000000000)) == 3000000002 : U32}: {==}
def open_bit(-b: Bool) -> {U32.not(with_low_bit(b, 0)) == 4294967295 : U32}: {==}  #! not-equal
def open_high_bits(-high: Word(31n)) -> {U32.inc(with_high_bits(high)) == 2 : U32}: {==}  #! not-equal
def too_large() -> {is_zero(Nat.pow(2n, 8000000n)) == False{} : Bool}: {==}  #! limit
def far_too_large() -> {is_zero(Nat.pow(2n, 4000000000n)) == False{} : Bool}: {==}  #! limit

# C11 drops these second arms unchecked, so arithmetic can meet operands that are ill typed.
def float() -> {\{Unit: 0; U32.inc(0.0)} == \{Unit: 0; 1} : Unit -> U32}: {==}  #! not-equal
def computed_float() -> {\{Unit: 0; U32.pow(same(F32, 0.0), 1n)} == \{Unit: 0; 0} : Unit -> U32}: {==}  #! not-equal
def no_bits() -> {\{Unit: 0; U32.inc(U32{WNil{}})} == \{Unit: 0; 1} : Unit -> U32}: {==}  #! not-equal
def no_field() -> {\{Unit: 0; U32.inc(U32{})} == \{Unit: 0; 1} : Unit -> U32}: {==}  #! not-equal

def high_bits(w: U32) -> Word(31n):
  U32{WCon{_, high}} = w
  high

def too_few_bits() -> {\{Unit: 0; U32.not(U32{high_bits(0)})} == \{Unit: 0; 4294967295} : Unit -> U32}: {==}  #! not-equal
