; A per-user installer. installer/bundle/windows.py defines the capitalised names that are not defined here.
; Corpora and settings are in %LOCALAPPDATA%\TermExtract, which nothing here touches.

Target amd64-unicode
SetCompressor /SOLID lzma
SetCompressorDictSize 32
RequestExecutionLevel user
ManifestDPIAware true

!include MUI2.nsh
!include LogicLib.nsh

!define ENTRY "Software\Microsoft\Windows\CurrentVersion\Uninstall\TermExtract"
!define CLASSES "Software\Classes"
!define PROGRAM "$INSTDIR\termextract-gui.exe"
!define ICON "$INSTDIR\${RUNTIME}\termextract.ico"
!define STILL_RUNNING 3 ; the exit code

Name TermExtract
OutFile "${OUTPUT}"
BrandingText "TermExtract ${VERSION}"
InstallDir "$LOCALAPPDATA\Programs\TermExtract"
InstallDirRegKey HKCU "${ENTRY}" InstallLocation

!define MUI_ICON "${FILES}/${RUNTIME}/termextract.ico"
!define MUI_UNICON "${MUI_ICON}"
!define MUI_WELCOMEFINISHPAGE_BITMAP "${BANNER}"
!define MUI_FINISHPAGE_RUN "${PROGRAM}"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES

; The installer speaks the language of Windows, or else the first of these.
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE SimpChinese
!insertmacro MUI_LANGUAGE TradChinese
LangString Running ${LANG_ENGLISH} "TermExtract is running. Close it, then choose Retry."
LangString Running ${LANG_SIMPCHINESE} "TermExtract 正在运行。请先关闭它，再点击“重试”。"
LangString Running ${LANG_TRADCHINESE} "TermExtract 正在執行。請先將它關閉，再按「重試」。"
LangString Project ${LANG_ENGLISH} "TermExtract project"
LangString Project ${LANG_SIMPCHINESE} "TermExtract 项目"
LangString Project ${LANG_TRADCHINESE} "TermExtract 專案"
LangString Termbase ${LANG_ENGLISH} "TermExtract termbase"
LangString Termbase ${LANG_SIMPCHINESE} "TermExtract 术语库"
LangString Termbase ${LANG_TRADCHINESE} "TermExtract 術語庫"

VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 ProductName TermExtract
VIAddVersionKey /LANG=0 FileDescription "TermExtract installer"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 LegalCopyright "MIT licence"

; Windows refuses to open a running program for writing.
!macro WaitUntilClosed program
  ${DoWhile} ${FileExists} "${program}"
    ClearErrors
    FileOpen $0 "${program}" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    ${IfNot} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(Running)" /SD IDCANCEL IDRETRY`
      SetErrorLevel ${STILL_RUNNING}
      Quit
    ${EndIf}
  ${Loop}
!macroend

!macro CheckClosed folder
  !insertmacro WaitUntilClosed "${folder}\${RUNTIME}\pythonw.exe"
  !insertmacro WaitUntilClosed "${folder}\${RUNTIME}\python.exe"
!macroend

; Only our own files go: the user may have saved projects in the same folder.
!macro RemoveFiles folder
  RMDir /r "${folder}\${RUNTIME}"
  Delete "${folder}\termextract.exe"
  Delete "${folder}\termextract-gui.exe"
  Delete "${folder}\uninstall-termextract.exe"
  RMDir "${folder}"
!macroend

; `type` names both the ProgID and its LangString. `arguments` precede the file's path.
!macro RegisterFileType extension type arguments
  WriteRegStr HKCU "${CLASSES}\${extension}" "" TermExtract.${type}
  WriteRegStr HKCU "${CLASSES}\TermExtract.${type}" "" "$(${type})"
  WriteRegStr HKCU "${CLASSES}\TermExtract.${type}\DefaultIcon" "" "${ICON}"
  WriteRegStr HKCU "${CLASSES}\TermExtract.${type}\shell\open\command" "" '"${PROGRAM}" ${arguments}"%1"'
!macroend

!macro UnregisterFileType extension type
  DeleteRegKey HKCU "${CLASSES}\${extension}"
  DeleteRegKey HKCU "${CLASSES}\TermExtract.${type}"
!macroend

!macro RefreshAssociations
  System::Call 'shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)'
!macroend

Section
  ReadRegStr $1 HKCU "${ENTRY}" InstallLocation
  !insertmacro CheckClosed $INSTDIR
  ${If} $1 != ""
    !insertmacro CheckClosed $1
    !insertmacro RemoveFiles $1
  ${EndIf}
  RMDir /r "$INSTDIR\${RUNTIME}"

  SetOutPath $INSTDIR
  File /r "${FILES}/*"
  WriteUninstaller "$INSTDIR\uninstall-termextract.exe"

  SetOutPath $DOCUMENTS ; where the shortcut starts the program
  CreateShortcut "$SMPROGRAMS\TermExtract.lnk" "${PROGRAM}" "" "${ICON}"

  !insertmacro RegisterFileType .termextract Project "--project "
  !insertmacro RegisterFileType .termbase Termbase ""
  !insertmacro RefreshAssociations

  WriteRegStr HKCU "${ENTRY}" DisplayName TermExtract
  WriteRegStr HKCU "${ENTRY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${ENTRY}" DisplayIcon "${ICON}"
  WriteRegStr HKCU "${ENTRY}" InstallLocation $INSTDIR
  WriteRegStr HKCU "${ENTRY}" UninstallString '"$INSTDIR\uninstall-termextract.exe"'
  WriteRegStr HKCU "${ENTRY}" QuietUninstallString '"$INSTDIR\uninstall-termextract.exe" /S'
  WriteRegDWORD HKCU "${ENTRY}" EstimatedSize ${KILOBYTES}
  WriteRegDWORD HKCU "${ENTRY}" NoModify 1
  WriteRegDWORD HKCU "${ENTRY}" NoRepair 1
SectionEnd

Section Uninstall
  !insertmacro CheckClosed $INSTDIR
  !insertmacro RemoveFiles $INSTDIR
  Delete "$SMPROGRAMS\TermExtract.lnk"
  !insertmacro UnregisterFileType .termextract Project
  !insertmacro UnregisterFileType .termbase Termbase
  DeleteRegKey HKCU "${ENTRY}"
  !insertmacro RefreshAssociations
SectionEnd
