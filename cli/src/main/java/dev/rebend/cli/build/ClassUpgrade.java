package dev.rebend.cli.build;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.lang.classfile.ClassFile;
import java.lang.classfile.ClassFileVersion;
import java.lang.classfile.ClassHierarchyResolver;
import java.lang.classfile.ClassModel;
import java.lang.classfile.ClassTransform;
import java.lang.classfile.CodeTransform;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;

/**
 * A step of the build. The AOT cache leaves out classes that have no stack maps, as picocli's, so this copies a jar and
 * gives them some. The jar must be on the class path, where the maps' supertypes are looked up.
 */
public final class ClassUpgrade {
  private static final ClassFile CLASS_FILES = ClassFile.of(ClassFile.ClassHierarchyResolverOption.of(
      ClassHierarchyResolver.ofResourceParsing(ClassLoader.getSystemClassLoader()).cached()));
  private static final ClassTransform UPGRADE = ClassTransform.transformingMethodBodies(CodeTransform.ACCEPT_ALL)
      .andThen((builder, element) -> builder.with(
          element instanceof ClassFileVersion ? ClassFileVersion.of(ClassFile.JAVA_8_VERSION, 0) : element));

  private ClassUpgrade() {}

  /** Takes the jar to read and the jar to write. */
  public static void main(String[] arguments) throws IOException {
    try (ZipFile source = new ZipFile(arguments[0]);
        ZipOutputStream target =
            new ZipOutputStream(new BufferedOutputStream(Files.newOutputStream(Path.of(arguments[1]))))) {
      for (ZipEntry entry : Collections.list(source.entries())) {
        try (InputStream content = source.getInputStream(entry)) {
          target.putNextEntry(new ZipEntry(entry));
          target.write(entry.getName().endsWith(".class") ? upgraded(content.readAllBytes()) : content.readAllBytes());
        }
      }
    }
  }

  private static byte[] upgraded(byte[] bytes) {
    ClassModel model = CLASS_FILES.parse(bytes);
    return model.majorVersion() < ClassFile.JAVA_7_VERSION ? CLASS_FILES.transformClass(model, UPGRADE) : bytes;
  }
}
