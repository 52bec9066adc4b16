#pragma once

#include "tests/support/checks.h"

#include <QProcess>

namespace icl::test {

/// The program, with no display, in a folder of its own.
class Program : public QProcess {
public:
    Program(const Folder& folder, const QString& line, const QStringList& variables = {},
            const QString& shellPrefix = {}) {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"})
            environment.remove(name);
        for (const char* name : {"XDG_CONFIG_HOME", "XDG_DATA_HOME"})
            environment.insert(name, qt(toText(folder.path())));
        environment.insert("LANGUAGE", "en");
        for (const QString& variable : variables)
            environment.insert(variable.section('=', 0, 0), variable.section('=', 1));
        setProcessEnvironment(environment);
        setWorkingDirectory(qt(toText(folder.path())));
        if (shellPrefix.isEmpty())
            start(ICL_PROGRAM, splitCommand(line));
        else
            start("sh", QStringList{"-c", shellPrefix + R"(; exec "$0" "$@")", ICL_PROGRAM} +
                            splitCommand(line));
    }

    int status() {
        waitForFinished(-1);
        out += readAllStandardOutput();
        error += QString::fromUtf8(readAllStandardError());
        return exitStatus() == NormalExit ? exitCode() : -1;
    }

    QByteArray out;
    QString error;
};

inline QByteArray output(const Folder& folder, const QString& line,
                         const QStringList& variables = {}) {
    Program program(folder, line, variables);
    if (program.status() != 0)
        throw std::runtime_error((line + ": " + program.error).toStdString());
    return program.out;
}

} // namespace icl::test
