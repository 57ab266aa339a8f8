@echo off
rem The command line of the app on Windows, where a prompt would not wait for Sandtable.exe. Add this folder to your PATH.
setlocal
set ELECTRON_RUN_AS_NODE=1
"%~dp0..\..\Sandtable.exe" "%~dp0..\app.asar\dist\cli\sandtable.js" %*
exit /b %errorlevel%
