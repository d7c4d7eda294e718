// Finds in a class's constant pool the library methods that change nothing and call nothing back.

import com.sun.jdi.ReferenceType;
import java.io.*;
import java.util.BitSet;

class Pool {
  static final int TEXT = 1, LONG = 5, DOUBLE = 6, METHOD = 10, HANDLE = 15;
  static final String HARMLESS = "java/lang/(Math\\..*|Character\\.is.*|Integer\\.(intValue|valueOf|compare)"
      + "|String\\.(charAt|length|indexOf|isEmpty|equals|substring|toCharArray))";

  /** By their numbers in the pool. */
  static BitSet harmlessIn(ReferenceType type) throws IOException {
    DataInput pool = new DataInputStream(new ByteArrayInputStream(type.constantPool()));
    int count = type.constantPoolCount();
    int[] tags = new int[count], first = new int[count], second = new int[count];
    String[] texts = new String[count];
    for (int at = 1; at < count; at++) {
      int tag = tags[at] = pool.readByte();
      if (tag == TEXT) texts[at] = pool.readUTF();
      else if (tag == HANDLE) pool.skipBytes(3);
      else if (tag == LONG || tag == DOUBLE) at += pool.skipBytes(8) / 8;
      else {
        first[at] = pool.readUnsignedShort();
        // A class, a string and a method type have one part.
        if (tag != 7 && tag != 8 && tag != 16) second[at] = pool.readUnsignedShort();
      }
    }
    BitSet harmless = new BitSet();
    for (int at = 1; at < count; at++) {
      harmless.set(at, tags[at] == METHOD && (texts[first[first[at]]] + "." + texts[first[second[at]]]).matches(HARMLESS));
    }
    return harmless;
  }
}
