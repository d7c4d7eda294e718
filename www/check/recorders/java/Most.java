/** The limits of a recording. */
class Most {
  static final int LINES = @LINES@, BYTES = @BYTES@, SECONDS = @SECONDS@, TEXT = @TEXT@, ITEMS = @ITEMS@, PRINTED = @PRINTED@;
}
