@echo off
rem Needs JDK 17 or later, on the PATH or in JAVA_HOME.
setlocal
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java"
"%JAVA%" "@%~dp0java.options" -cp "%~dp0skewlab.jar;%~dp0lib\*" skewlab.Main %*
