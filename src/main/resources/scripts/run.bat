@echo off
rem Drag your program onto this file, or type: run.bat PROGRAM [ARGUMENT...]
rem A batch file cannot time a program, so it hands over to the PowerShell that comes with Windows.
powershell -NoProfile -ExecutionPolicy Bypass -File "%~dp0run.ps1" %*
pause
