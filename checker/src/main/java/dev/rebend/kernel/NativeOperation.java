package dev.rebend.kernel;

/** The defs of Base that have a shortcut through the numeric core. */
public enum NativeOperation {
  NAT_ADD("Nat.add"),
  NAT_DOUBLE("Nat.double"),
  NAT_SUB("Nat.sub"),
  NAT_CMP("Nat.cmp"),
  NAT_MIN("Nat.min"),
  NAT_MAX("Nat.max"),
  NAT_MUL("Nat.mul"),
  NAT_POW("Nat.pow"),
  NAT_DIVMOD("Nat.divmod.go"),
  U32_FROM_NAT("U32.from_nat"),
  U32_TO_NAT("U32.to_nat"),
  U32_INC("U32.inc"),
  U32_NOT("U32.not"),
  U32_SHL("U32.shl"),
  U32_SHR("U32.shr"),
  U32_SHLN("U32.shln"),
  U32_SHRN("U32.shrn"),
  U32_POW("U32.pow"),
  U32_ADD("U32.add"),
  U32_SUB("U32.sub"),
  U32_MUL("U32.mul"),
  U32_DIV("U32.div"),
  U32_MOD("U32.mod"),
  U32_AND("U32.and"),
  U32_OR("U32.or"),
  U32_XOR("U32.xor"),
  U32_CMP("U32.cmp");

  private final String defName;

  NativeOperation(String defName) {
    this.defName = defName;
  }

  public String defName() {
    return defName;
  }
}
