#!/bin/sh
# Needs JDK 17 or later, on the PATH or in JAVA_HOME.
here=$(cd "$(dirname "$0")" && pwd)
exec "${JAVA_HOME:+$JAVA_HOME/bin/}java" --enable-native-access=ALL-UNNAMED -XX:+IgnoreUnrecognizedVMOptions --sun-misc-unsafe-memory-access=allow -cp "$here/skewlab.jar:$here/lib/*" skewlab.Main "$@"
