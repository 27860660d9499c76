<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE module PUBLIC "-//Checkstyle//DTD Checkstyle Configuration 1.3//EN"
    "https://checkstyle.org/dtds/configuration_1_3.dtd">
<!-- Layout and names only: javac and Error Prone look for bugs. -->
<module name="Checker">
  <property name="charset" value="UTF-8"/>

  <module name="FileTabCharacter"/>
  <module name="NewlineAtEndOfFile"/>
  <module name="LineLength">
    <property name="max" value="120"/>
  </module>
  <module name="RegexpSingleline">
    <property name="format" value="\s+$"/>
    <property name="message" value="Line has trailing spaces."/>
  </module>

  <module name="TreeWalker">
    <!-- Imports -->
    <module name="AvoidStarImport"/>
    <module name="RedundantImport"/>
    <module name="UnusedImports"/>

    <!-- Names -->
    <module name="PackageName"/>
    <module name="TypeName"/>
    <module name="OuterTypeFilename"/>
    <module name="MethodName"/>
    <module name="ConstantName"/>
    <module name="StaticVariableName"/>
    <module name="MemberName">
      <!-- ANTLR's generated code chooses the last two. -->
      <property name="format" value="^([a-z][a-zA-Z0-9]*|_input|_errHandler)$"/>
    </module>
    <module name="RecordComponentName"/>
    <module name="ParameterName"/>
    <module name="LambdaParameterName"/>
    <module name="LocalVariableName"/>
    <module name="LocalFinalVariableName"/>
    <module name="PatternVariableName"/>

    <!-- Braces and statements -->
    <module name="NeedBraces"/>
    <module name="RightCurly"/>
    <module name="EmptyStatement"/>
    <module name="OneStatementPerLine"/>
    <module name="ModifierOrder"/>
    <module name="ArrayTypeStyle"/>
    <module name="UpperEll"/>

    <!-- Whitespace -->
    <module name="GenericWhitespace"/>
    <module name="MethodParamPad"/>
    <module name="NoWhitespaceBefore"/>
    <module name="ParenPad"/>
    <module name="WhitespaceAfter"/>
    <module name="WhitespaceAround">
      <property name="allowEmptyCatches" value="true"/>
      <property name="allowEmptyConstructors" value="true"/>
      <property name="allowEmptyLambdas" value="true"/>
      <property name="allowEmptyLoops" value="true"/>
      <property name="allowEmptyMethods" value="true"/>
      <property name="allowEmptySwitchBlockStatements" value="true"/>
      <property name="allowEmptyTypes" value="true"/>
    </module>
  </module>
</module>
