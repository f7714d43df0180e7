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
[IO.File]::WriteAllText($results, "cordon-results 1`r`n")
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
    $lines += $printed -replace '[^\n -~]', ' ' -split '\n' | ForEach-Object { "> $_" }
    [IO.File]::AppendAllText($results, ($lines -join "`r`n") + "`r`nexit $ending`r`n")
    "${name}: $ending"
  }
} finally {
  Remove-Item -LiteralPath $work -Recurse -Force -ErrorAction SilentlyContinue
}
[IO.File]::AppendAllText($results, "end`r`n")
"Now drop this file on Cordon's Contest tab: $results"
