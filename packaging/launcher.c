// freeexile.com, which a Windows shell prefers to freeexile.exe. A shell waits only for a console program, so this one
// starts the game with the same arguments and streams, and ends as the game does.

#include <stdio.h>
#include <wchar.h>
#include <windows.h>

// The game hears Ctrl-C too, and saves before it ends.
static BOOL WINAPI ignore(DWORD event) { return event == CTRL_C_EVENT || event == CTRL_BREAK_EVENT; }

int main(void) {
  static wchar_t path[32768];
  DWORD length = GetModuleFileNameW(NULL, path, ARRAYSIZE(path));
  wcscpy(path + length - 3, L"exe");
  STARTUPINFOW startup = {
      .cb = sizeof startup,
      .dwFlags = STARTF_USESTDHANDLES,
      .hStdInput = GetStdHandle(STD_INPUT_HANDLE),
      .hStdOutput = GetStdHandle(STD_OUTPUT_HANDLE),
      .hStdError = GetStdHandle(STD_ERROR_HANDLE),
  };
  PROCESS_INFORMATION game;
  SetConsoleCtrlHandler(ignore, TRUE);
  if (!CreateProcessW(path, GetCommandLineW(), NULL, NULL, TRUE, 0, NULL, NULL, &startup, &game)) {
    fprintf(stderr, "error: cannot start %ls (error %lu)\n", path, GetLastError());
    return 1;
  }
  DWORD code = 1;
  WaitForSingleObject(game.hProcess, INFINITE);
  GetExitCodeProcess(game.hProcess, &code);
  return (int)code;
}
