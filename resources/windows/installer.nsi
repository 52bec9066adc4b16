; Installs for one user, so it needs no administrator. FILES is the folder to install, and REMOVALS
; lists what is in it.
Target amd64-unicode
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor /SOLID lzma
SetCompressorDictSize 48 ; The second program then costs almost nothing.
Name "ICL Lab"
OutFile "${OUT}"
InstallDir "$LOCALAPPDATA\Programs\ICL Lab"
BrandingText "ICL Lab ${VERSION}"

!define ENTRY "Software\Microsoft\Windows\CurrentVersion\Uninstall\icl-lab"
InstallDirRegKey HKCU "${ENTRY}" InstallLocation

!include MUI2.nsh
!define MUI_ICON icl-lab.ico
!define MUI_UNICON icl-lab.ico
!define MUI_FINISHPAGE_RUN "$INSTDIR\icl-lab-window.exe"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE Spanish
!insertmacro MUI_LANGUAGE SimpChinese

LangString Running ${LANG_ENGLISH} "ICL Lab is running. Close it, and try again."
LangString Running ${LANG_SPANISH} "ICL Lab está en marcha. Ciérralo e inténtalo de nuevo."
LangString Running ${LANG_SIMPCHINESE} "ICL Lab 正在运行。请先关闭它，然后重试。"

; A program that is running cannot be opened for writing.
!macro RequireClosed program
  ${DoWhile} ${FileExists} "$INSTDIR\${program}"
    ClearErrors
    FileOpen $0 "$INSTDIR\${program}" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION $(Running) /SD IDCANCEL IDRETRY +2
    Abort
  ${Loop}
!macroend

Section
  !insertmacro RequireClosed icl-lab.exe
  !insertmacro RequireClosed icl-lab-window.exe
  SetOutPath $INSTDIR
  File /r "${FILES}/*"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  ; The lab then offers the user's own folder for their files.
  SetOutPath $DOCUMENTS
  CreateShortcut "$SMPROGRAMS\ICL Lab.lnk" "$INSTDIR\icl-lab-window.exe"
  WriteRegStr HKCU "${ENTRY}" DisplayName "ICL Lab"
  WriteRegStr HKCU "${ENTRY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${ENTRY}" DisplayIcon "$INSTDIR\icl-lab-window.exe"
  WriteRegStr HKCU "${ENTRY}" InstallLocation "$INSTDIR"
  WriteRegStr HKCU "${ENTRY}" UninstallString '"$INSTDIR\uninstall.exe"'
  WriteRegStr HKCU "${ENTRY}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
  WriteRegDWORD HKCU "${ENTRY}" NoModify 1
  WriteRegDWORD HKCU "${ENTRY}" NoRepair 1
SectionEnd

; It removes only what it installed, since users save their own files anywhere.
Section Uninstall
  !insertmacro RequireClosed icl-lab.exe
  !insertmacro RequireClosed icl-lab-window.exe
  !include "${REMOVALS}"
  Delete "$INSTDIR\uninstall.exe"
  RMDir $INSTDIR
  Delete "$SMPROGRAMS\ICL Lab.lnk"
  DeleteRegKey HKCU "${ENTRY}"
SectionEnd
