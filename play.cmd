@echo off
rem Runs an example or the benchmarks, after building whatever is missing or stale. Try: play --help
setlocal DisableDelayedExpansion
set "ROOT=%~dp0"
set "MODULE=examples/launcher"
set "MAIN=dev.tickwire.examples.launcher.Main"
set ARGS=%*
if not "%~1"=="bench" goto chosen
set "MODULE=benchmarks"
set "MAIN=dev.tickwire.bench.Main"
set ARGS=%ARGS:*bench= %
:chosen
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java"
rem The class path is too long for a command line, so it goes in an argument file.
set "TARGET=%ROOT%%MODULE:/=\%\target"
set "ARGFILE=%TARGET%\play.args"

powershell -NoProfile -Command ^
  "if (-not (Test-Path -LiteralPath $env:ARGFILE)) { exit 1 };" ^
  "if (-not [IO.File]::ReadAllText($env:ARGFILE, [Text.Encoding]::Default).Contains($env:ROOT.Replace('\', '/'))) { exit 1 };" ^
  "$built = (Get-Item -LiteralPath $env:ARGFILE).LastWriteTime;" ^
  "$newer = Get-ChildItem -LiteralPath $env:ROOT -Recurse | Where-Object { $_.LastWriteTime -gt $built -and" ^
  "  $_.FullName -match 'pom\.xml$|\\src\\main\\' };" ^
  "if ($newer) { exit 1 }"
if not errorlevel 1 goto run

echo play: building %MODULE%; the first time also downloads its libraries 1>&2
call mvn --batch-mode --quiet -f "%ROOT%pom.xml" -Dquick -pl %MODULE% -am compile dependency:build-classpath "-DincludeScope=runtime" "-Dmdep.outputFile=target/runtime.classpath" 1>&2
if errorlevel 1 exit /b 1
powershell -NoProfile -Command ^
  "$path = ($env:TARGET + '\classes;' + [IO.File]::ReadAllText($env:TARGET + '\runtime.classpath')).Replace('\', '/');" ^
  "[IO.File]::WriteAllText($env:ARGFILE, '-cp ' + [char]34 + $path + [char]34, [Text.Encoding]::Default)"
if errorlevel 1 exit /b 1

:run
"%JAVA%" --enable-native-access=ALL-UNNAMED %JAVA_OPTS% "@%ARGFILE%" %MAIN% %ARGS%
exit /b %ERRORLEVEL%
