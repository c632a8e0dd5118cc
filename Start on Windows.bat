@echo off
rem Double-click this to start spyhost. It finds a Python of 3.11 or newer, and runs run_host.py.
setlocal
title spyhost
if not exist "%~dp0run_host.py" goto not_unpacked

rem Each is tried rather than trusted: "python" may be only the Store's advertisement.
set "FOUND="
set "RANK=40"
call :try py -3.13
call :try py -3.14
call :try py -3.12
call :try py -3
call :try python
call :try python3
for /d %%F in ("%LocalAppData%\Programs\Python\Python3*") do call :try "%%F\python.exe"
for /d %%F in ("%ProgramFiles%\Python3*") do call :try "%%F\python.exe"
if not defined FOUND goto no_python

%FOUND% "%~dp0run_host.py" %*
if errorlevel 1 goto failed
exit /b 0

rem Keeps the best so far. A Python of 3.11 or newer answers 41, and 42 if it is 64-bit too.
rem It answers 43 if it is also one for which every library is ready-made, on ARM as well.
:try
if "%RANK%" == "43" exit /b
%* -c "import sys; v = sys.version_info[:2]; sys.exit(40 + [v >= (3, 11), sys.maxsize > 2**32, (3, 12) <= v <= (3, 14), False].index(False))" <nul >nul 2>&1
set "ANSWER=%errorlevel%"
if %ANSWER% GTR 43 exit /b
if %ANSWER% LEQ %RANK% exit /b
set "RANK=%ANSWER%"
set FOUND=%*
exit /b

:not_unpacked
echo This file is still inside the zip, or has been moved out of its folder.
echo Right-click the zip, choose Extract All, and double-click this file in the new folder.
goto failed

:no_python
echo spyhost needs Python 3.11 or newer, which is free, and this computer does not have it.
echo Get it from https://www.python.org/downloads/ and then double-click this file again.

:failed
echo.
pause
exit /b 1
