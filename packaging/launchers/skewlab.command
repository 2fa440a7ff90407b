#!/bin/sh
# Needs JDK 17 or later, on the PATH or in JAVA_HOME.
here=$(cd "$(dirname "$0")" && pwd)
exec "${JAVA_HOME:+$JAVA_HOME/bin/}java" "@$here/java.options" -cp "$here/skewlab.jar:$here/lib/*" skewlab.Main "$@"
