package cordon.contest;

import cordon.format.ResultsFile;

/**
 * The scripts that run a contestant's program over a suite and write a {@link ResultsFile}. Each test runs in a scratch
 * folder with its input both on standard input and in {@code zu.in}, so that the contestant's own files are left alone.
 */
final class RunScripts {
    private static final String HEADER = ResultsFile.SIGNATURE + " " + ResultsFile.VERSION;

    static final String SHELL = """
            #!/bin/sh
            # Runs a program on every test and gathers what it prints in results.txt.
            # LIMIT is the seconds after which a run is stopped.
            if [ $# -eq 0 ]; then
              echo "usage: sh run.sh PROGRAM [ARGUMENT...]" >&2
              exit 2
            fi
            suite=$(CDPATH= cd -- "$(dirname -- "$0")" && pwd)
            results=$suite/results.txt
            export CLASSPATH="${CLASSPATH:-$PWD}"

            # The program runs in another folder, so its paths must be absolute.
            for word do
              shift
              case $word in /*) ;; *) [ -e "$word" ] && word=$PWD/$word ;; esac
              set -- "$@" "$word"
            done
            if ! command -v -- "$1" >/dev/null || { [ -e "$1" ] && [ ! -x "$1" ]; }; then
              echo "$1 is not a program that can be run. Compile it first." >&2
              exit 2
            fi

            work=$(mktemp -d) || exit 2
            trap 'kill -9 $program $clock 2>/dev/null; rm -rf "$work"' EXIT
            trap 'exit 130' HUP INT TERM
            cd "$work" && echo "@HEADER" >"$results" || exit 2
            for test in "$suite"/tests/*.in; do
              name=$(basename "$test" .in)
              rm -f zu.in zu.out
              cp "$test" zu.in
              echo ok >ending
              # The judge's stack is as large as its memory; a flood of output is cut off.
              (ulimit -s "$(ulimit -H -s)"; ulimit -f 2048; exec "$@") <"$test" >stdout 2>/dev/null &
              program=$!
              (sleep 1; echo slow >ending; sleep $((${LIMIT:-5} - 1)); echo timeout >ending; kill -9 $program) >/dev/null 2>&1 &
              clock=$!
              wait $program 2>/dev/null
              code=$?
              kill -9 $clock 2>/dev/null
              wait $clock 2>/dev/null
              program= clock=
              ending=$(cat ending)
              [ $code -ne 0 ] && [ "$ending" != timeout ] && ending="crash $code"
              [ -s zu.out ] && output=zu.out || output=stdout
              {
                echo "test $name"
                awk '{ print "< " $0 }' "$test"
                head -c 20000 $output | LC_ALL=C tr -c '\\n -~' ' ' | awk '{ print "> " $0 }'
                echo "exit ${ending:-slow}"
              } >>"$results"
              echo "$name: $ending"
            done
            echo end >>"$results"
            echo "Now drop this file on Cordon's Contest tab: $results"
            """.replace("@HEADER", HEADER);

    /** A batch file cannot time a program, so it hands over to the PowerShell that comes with Windows. */
    static final String BATCH = """
            @echo off
            rem Drag your program onto this file, or type: run.bat PROGRAM [ARGUMENT...]
            powershell -NoProfile -ExecutionPolicy Bypass -File "%~dp0run.ps1" %*
            pause
            """.replace("\n", "\r\n");

    static final String POWERSHELL = """
            # Started by run.bat. Runs a program on every test and gathers what it prints in results.txt.
            # The variable LIMIT is the seconds after which a run is stopped.
            $ErrorActionPreference = 'Stop'
            if ($args.Count -eq 0) { 'usage: run.bat PROGRAM [ARGUMENT...]'; exit 2 }
            $suite = Split-Path $MyInvocation.MyCommand.Path
            $results = Join-Path $suite results.txt
            $limit = 5
            if ($env:LIMIT) { $limit = [int]$env:LIMIT }
            if (-not $env:CLASSPATH) { $env:CLASSPATH = $PWD.Path }

            # The program runs in another folder, so its paths must be absolute.
            $words = @($args | ForEach-Object {
              if ([IO.File]::Exists($_) -or [IO.Directory]::Exists($_)) { [IO.Path]::GetFullPath($_) } else { "$_" }
            })
            if ([IO.File]::Exists("$($args[0]).exe")) { $words[0] = [IO.Path]::GetFullPath("$($args[0]).exe") }
            $work = Join-Path ([IO.Path]::GetTempPath()) ([Guid]::NewGuid())
            [IO.File]::WriteAllText($results, "@HEADER`r`n")
            try {
              foreach ($test in [IO.Directory]::GetFiles((Join-Path $suite tests), '*.in') | Sort-Object) {
                $name = [IO.Path]::GetFileNameWithoutExtension($test)
                $folder = [IO.Directory]::CreateDirectory("$work/$name").FullName
                'zu.in', 'stdin' | ForEach-Object { [IO.File]::Copy($test, "$folder/$_") }
                $start = @{
                  FilePath = $words[0]; WorkingDirectory = $folder; NoNewWindow = $true; PassThru = $true
                  RedirectStandardInput = "$folder/stdin"
                  RedirectStandardOutput = "$folder/stdout"
                  RedirectStandardError = "$folder/stderr"
                }
                if ($words.Count -gt 1) { $start.ArgumentList = '"' + ($words[1..$words.Count] -join '" "') + '"' }
                $program = Start-Process @start
                $null = $program.Handle # Without a handle the exit code is lost.
                $ending = 'ok'
                if (-not $program.WaitForExit(1000)) { $ending = 'slow' }
                if (-not $program.WaitForExit(1000 * ($limit - 1))) {
                  $ending = 'timeout'
                  try { $program.Kill() } catch {}
                }
                $program.WaitForExit()
                if ($program.ExitCode -and $ending -ne 'timeout') { $ending = "crash $($program.ExitCode)" }
                $output = "$folder/zu.out"
                if (-not (New-Object IO.FileInfo $output).Length) { $output = "$folder/stdout" }
                $reader = New-Object IO.StreamReader ([IO.File]::Open($output, 'Open', 'Read', 'ReadWrite'))
                $buffer = New-Object char[] 20000
                $printed = New-Object string $buffer, 0, $reader.ReadBlock($buffer, 0, $buffer.Length)
                $reader.Close()
                $lines = @("test $name")
                $lines += [IO.File]::ReadAllLines($test) | ForEach-Object { "< $_" }
                $lines += $printed -replace '[^\\n -~]', ' ' -split '\\n' | ForEach-Object { "> $_" }
                [IO.File]::AppendAllText($results, ($lines -join "`r`n") + "`r`nexit $ending`r`n")
                "${name}: $ending"
              }
            } finally {
              Remove-Item -LiteralPath $work -Recurse -Force -ErrorAction SilentlyContinue
            }
            [IO.File]::AppendAllText($results, "end`r`n")
            "Now drop this file on Cordon's Contest tab: $results"
            """.replace("@HEADER", HEADER).replace("\n", "\r\n");

    private RunScripts() {}
}
