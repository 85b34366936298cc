; The Windows installer. build_installer.py gives BUNDLE, INSTALLER, VERSION and KILOBYTES.
; It installs for one user, so it needs no administrator.

; NSIS for Windows makes only 32-bit installers, which install the same files.
!if /FileExists "${NSISDIR}/Stubs/lzma_solid-amd64-unicode"
  Target amd64-unicode
!else
  Unicode true
!endif
!include LogicLib.nsh
!include MUI2.nsh

!define WINDOW "$INSTDIR\byrnie-window.exe"
!define CLASSES "Software\Classes"
!define FILE_TYPE "Byrnie.Campaign"
!define LISTING "Software\Microsoft\Windows\CurrentVersion\Uninstall\Byrnie"

Name "Byrnie"
OutFile "${INSTALLER}"
BrandingText "Byrnie ${VERSION}"
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor /SOLID lzma
; Not $LOCALAPPDATA\Byrnie, which holds the user's backups.
InstallDir "$LOCALAPPDATA\Programs\Byrnie"
InstallDirRegKey HKCU "${LISTING}" InstallLocation

!define MUI_ICON "${BUNDLE}/_internal/byrnie.ico"
!define MUI_UNICON "${MUI_ICON}"
!define MUI_WELCOMEPAGE_TEXT "This installs Byrnie ${VERSION} for you alone, and adds it to the \
  Start menu.$\r$\n$\r$\nAn older Byrnie is replaced. Your campaigns stay as they are."
!define MUI_FINISHPAGE_RUN "${WINDOW}"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "This removes Byrnie. Your campaigns and their backups stay."
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

; A program that is running cannot be opened for writing.
!macro WaitUntilClosed PROGRAM
  ${DoWhile} ${FileExists} "${PROGRAM}"
    ClearErrors
    FileOpen $0 "${PROGRAM}" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    ${IfNot} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION \
      "Byrnie is open. Close it, then press Retry." /SD IDCANCEL IDRETRY`
      Abort "Byrnie is open, so nothing was changed."
    ${EndIf}
  ${Loop}
!macroend

; By name, so that a campaign that was saved beside the program stays.
!macro RemoveProgram
  !insertmacro WaitUntilClosed "${WINDOW}"
  !insertmacro WaitUntilClosed "$INSTDIR\byrnie.exe"
  ${If} ${FileExists} "$INSTDIR\_internal\byrnie.ico"
    RMDir /r "$INSTDIR\_internal"
    RMDir /r "$INSTDIR\licences"
  ${EndIf}
  Delete "${WINDOW}"
  Delete "$INSTDIR\byrnie.exe"
  Delete "$INSTDIR\THIRD-PARTY-NOTICES.md"
!macroend

!macro TellExplorerOfFileTypes
  System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)"
!macroend

Section
  !insertmacro RemoveProgram
  SetOutPath "$INSTDIR"
  File /r "${BUNDLE}\*"
  WriteUninstaller "$INSTDIR\uninstall.exe"

  ; The shortcuts start in this folder.
  SetOutPath "$DOCUMENTS"
  CreateShortcut "$SMPROGRAMS\Byrnie.lnk" "${WINDOW}"
  CreateShortcut "$SMPROGRAMS\Byrnie command line.lnk" "$SYSDIR\cmd.exe" \
    '/k set "PATH=$INSTDIR;%PATH%" & byrnie --help'

  WriteRegStr HKCU "${CLASSES}\.byrnie" "" "${FILE_TYPE}"
  WriteRegStr HKCU "${CLASSES}\${FILE_TYPE}" "" "Byrnie campaign"
  WriteRegStr HKCU "${CLASSES}\${FILE_TYPE}\DefaultIcon" "" "${WINDOW},0"
  WriteRegStr HKCU "${CLASSES}\${FILE_TYPE}\shell\open\command" "" '"${WINDOW}" "%1"'
  !insertmacro TellExplorerOfFileTypes

  WriteRegStr HKCU "${LISTING}" DisplayName "Byrnie"
  WriteRegStr HKCU "${LISTING}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${LISTING}" DisplayIcon "${WINDOW}"
  WriteRegStr HKCU "${LISTING}" InstallLocation "$INSTDIR"
  WriteRegStr HKCU "${LISTING}" UninstallString '"$INSTDIR\uninstall.exe"'
  WriteRegStr HKCU "${LISTING}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
  WriteRegDWORD HKCU "${LISTING}" EstimatedSize ${KILOBYTES}
  WriteRegDWORD HKCU "${LISTING}" NoModify 1
  WriteRegDWORD HKCU "${LISTING}" NoRepair 1
SectionEnd

Section Uninstall
  !insertmacro RemoveProgram
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\Byrnie.lnk"
  Delete "$SMPROGRAMS\Byrnie command line.lnk"

  ReadRegStr $0 HKCU "${CLASSES}\.byrnie" ""
  ${If} $0 == "${FILE_TYPE}"
    DeleteRegKey HKCU "${CLASSES}\.byrnie"
  ${EndIf}
  DeleteRegKey HKCU "${CLASSES}\${FILE_TYPE}"
  DeleteRegKey HKCU "${LISTING}"
  !insertmacro TellExplorerOfFileTypes
SectionEnd
