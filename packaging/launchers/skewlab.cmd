@echo off
rem Needs JDK 17 or later, on the PATH or in JAVA_HOME.
setlocal
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java"
"%JAVA%" --enable-native-access=ALL-UNNAMED -XX:+IgnoreUnrecognizedVMOptions --sun-misc-unsafe-memory-access=allow -cp "%~dp0skewlab.jar;%~dp0lib\*" skewlab.Main %*
